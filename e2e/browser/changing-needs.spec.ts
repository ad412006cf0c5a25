import { HOUR } from '@veersetu/domain/time/durations';
import { nextTown } from '@veersetu/testing/towns';
import { TIMINGS } from '@veersetu/web/app/timings';
import * as step from './support/steps';
import { button, choose, dismiss, expectTitle, fact, field, link } from './support/steps';
import { expect, test } from './support/test';

const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

test('the family and the donor see who is late, who is asked again, and who did not come', async ({
  open,
  system,
}) => {
  const [town, elsewhere] = [nextTown(), nextTown()];
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await requester.requestBlood({ neededBy: inHours(3) });
  const [family, veer] = [await open(requester), await open(donor)];

  await veer.goto(`/ATD/${rid}`);
  const arrivals = veer.getByRole('group', { name: 'When can you reach the hospital?' });
  await expect(arrivals.locator('label')).toHaveText([
    'Within 1 hour',
    'Within 2 hours',
    /^Arrive by/,
    'Choose a time',
  ]);
  await expect(veer.getByRole('radio', { checked: true })).toHaveCount(0);
  await donor.call('accept', { rid, arriveBy: inHours(5) });
  await family.goto(`/requests/${rid}`);
  await expect(family.getByText('we do not count this donor')).toBeVisible();
  await expect(fact(family, 'Donors coming')).toHaveText('0');

  await veer.reload();
  await choose(veer, 'Within 1 hour');
  await button(veer, 'I can come then').click();
  await expect(veer.getByText('You are due after the deadline')).toBeHidden();
  await family.reload();
  await expect(family.getByRole('heading', { name: 'Help is on the way' })).toBeVisible();
  await expect(family.getByText('Donors found')).toBeVisible();
  await expect(family.getByText(/Do not wait|Donors needed/)).toHaveCount(0);

  const { pledges } = await requester.call('amendRequest', { rid, pinCode: elsewhere.pincode });
  await Promise.all([family.reload(), veer.reload()]);
  await expect(family.getByText('Asked again')).toBeVisible();
  await expect(veer.getByText('Can you still come?')).toBeVisible();

  await requester.call('markNotCome', { rid, id: pledges[0]!.id });
  await donor.call('accept', { rid });
  await requester.call('amendRequest', { rid, neededBy: inHours(-0.01) });
  await family.reload();
  await expect(family.getByText('was marked as not having come')).toBeVisible();
  await expect(family.getByRole('heading', { name: 'The deadline has passed' })).toBeVisible();
  await veer.goto(`/need/${rid}`);
  await expect(veer.getByText('Overdue', { exact: true })).toBeVisible();

  await veer.goto('/donor');
  await button(veer, 'I donated').click();
  await button(veer.getByRole('dialog'), 'I donated').click();
  await expect(family.getByText('says that they donated')).toBeVisible();
  await veer.goto(`/ATD/${await (await system.members.donor(town)).requestBlood()}`);
  await expect(veer.getByText('still recovering from your last donation')).toBeVisible();
});

test('a draft keeps only what was typed, and a cancelled request leads to a new need', async ({
  open,
  system,
}) => {
  const requester = await system.members.donor(nextTown());
  const rid = await requester.requestBlood();
  const page = await open(requester);

  await page.goto(`/requests/${rid}/amend`);
  await choose(page, '2');
  await requester.call('amendRequest', { rid, hospitalName: 'Other Hospital' });
  await page.reload();
  await expect(field(page, 'Hospital')).toHaveValue('Other Hospital');
  await button(page, 'Save changes').click();
  await dismiss(page, 'The request has been changed');
  expect(await requester.call('getRequest', { rid })).toMatchObject({
    units: 2,
    hospitalName: 'Other Hospital',
  });

  await requester.call('cancelRequest', { rid });
  await page.goto(`/requests/${rid}/amend`);
  await expect(page.getByText('This request is cancelled')).toBeVisible();
  await link(page, 'Add another need').click();
  for (const option of ['Whole blood', '1', 'Within 24 hours']) await choose(page, option);
  await button(page, 'Send the request').click();
  expect(await step.expectRequestSent(page)).not.toBe(rid);
});

test('a "no" link answers for its owner and names them, whoever is signed in', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const [asha, bob] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await (await system.members.newcomer(town)).requestBlood();
  const alert = await system.mail.waitFor(bob.email, `/ATD/${rid}`);
  await asha.call('accept', { rid });

  const page = await open(asha);
  await page.goto(alert.link('/DTD/'));
  await expect(page.getByText(`This link answers for ${bob.person.name}.`)).toBeVisible();
  await button(page, 'I cannot donate this time').click();
  await expectTitle(page, 'Thank you for telling us');
  expect((await asha.call('getDonorStatus')).pledge).toMatchObject({ rid });
  expect((await bob.call('getDonorStatus')).quietUntil).not.toBeNull();
});

test('a yes shows on the family’s page without polling, and by polling where streams are blocked', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const [requester, donor] = [
    await system.members.newcomer(town),
    await system.members.donor(town),
  ];
  const rid = await requester.requestBlood();
  const family = await open(requester);
  // Timers as long as a poll's never fire, until the page is loaded again.
  await family.addInitScript((pollMs) => {
    if (sessionStorage.getItem('loaded')) return;
    sessionStorage.setItem('loaded', 'yes');
    const { setTimeout } = window;
    Object.assign(window, {
      setTimeout: (work: () => void, ms = 0) => (ms >= pollMs ? 0 : setTimeout(work, ms)),
    });
  }, TIMINGS.livePage);
  await family.goto(`/requests/${rid}`);
  await expect(fact(family, 'Donors alerted')).toHaveText('1');

  await donor.call('accept', { rid });
  await expect(fact(family, 'Donors coming')).toHaveText('1');

  await family.route('**/v4/changes?*', (route) => route.fulfill({ status: 204 }));
  await family.reload();
  await expect(fact(family, 'Donors coming')).toHaveText('1');
  await donor.call('decline', { rid });
  await expect(fact(family, 'Donors coming')).toHaveText('0');
});
