import type { Page } from '@playwright/test';
import { jpegFile } from '@veersetu/testing/files';
import { shared } from './screens/row';
import { applyAsOrganization, plantFailures, reportBroker } from './support/console';
import { button, choose, field, link } from './support/steps';
import { expect, test } from './support/test';

/** Far from every other test's town. */
const TOWN = { pincode: '744101', city: 'Port Blair' };
const administrator = shared((system) => system.administrator());

const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
const item = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });

async function confirm(scope: Parameters<typeof button>[0], page: Page, name: string) {
  await button(scope, name).click();
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an administrator reads a form, widens a search, closes the request and suspends its sender', async ({
  open,
  system,
}) => {
  const admin = await administrator(system);
  const requester = await system.members.donor({ ...TOWN, name: 'Doubtful Sender' });
  const neededBy = new Date(Date.now() + 600_000).toISOString();
  const rid = await requester.requestBlood({ hospitalName: 'Doubtful Clinic', neededBy });
  await system.mail.waitFor(admin.email, `/requests/${rid}`);
  const page = await open(admin);
  await page.goto(`/dash/${admin.uid}`);

  const row = page.getByRole('row').filter({ hasText: 'Doubtful Clinic' });
  await page.getByRole('searchbox').fill('doubtful');
  await expect(row).toContainText('Ring donors');
  await button(row, 'Act').click();
  const card = page.getByRole('dialog', { name: 'Test Patient' });
  await expect(card).toContainText('Deadline near');
  await button(card, "Hospital's form").click();
  await expect(page.getByRole('img', { name: "Hospital's form" })).toHaveJSProperty(
    'naturalWidth',
    64,
  );
  await button(page, 'Done').click();
  await button(card, 'Widen the search').click();
  await choose(page, '200 km');
  await button(page.getByRole('dialog', { name: 'Widen the search' }), 'Widen the search').click();
  await expect(card).toContainText('200 km');

  await link(card, 'Requester').click();
  await button(page, 'Waive the 24-hour gap').click();
  await expect(page.getByText('Can request again')).toBeHidden();
  await button(row, 'Act').click();
  await button(card, 'Close as false').click();
  await button(
    page.getByRole('dialog', { name: 'Close this request as false?' }),
    'Close as false',
  ).click();
  await expect(row).toBeHidden();
  await confirm(page, page, 'Suspend');
  await expect(button(page, 'End the suspension')).toBeVisible();
  expect((await requester.send('getMyAccount')).status).toBe(401);

  await openTab(page, 'Audit log');
  await expect(page.getByRole('rowheader').first()).toHaveText('Suspended a member');
  await field(page, 'Find entries').fill(rid);
  await expect(page.getByRole('rowheader')).toHaveText([
    'Closed a false request',
    'Widened a search',
    "Viewed a hospital's form",
  ]);
});

test('an administrator finds a donor, verifies their group and revokes a donation', async ({
  open,
  system,
}) => {
  const admin = await administrator(system);
  const donor = await system.members.donor({ ...TOWN, name: 'Sought Donor' });
  const requester = await system.members.newcomer(TOWN);
  const rid = await requester.requestBlood();
  const pass = { veerName: 'Sought Donor', veerEmail: donor.email, bloodGroup: 'B+' };
  const place = { pinCode: TOWN.pincode, cityName: TOWN.city, hospitalName: 'Test Hospital' };
  await donor.call('applyForRapidPass', { ...pass, ...place }, await jpegFile());
  await donor.call('claimRapidPass', (await donor.call('listMyRapidPasses')).items[0]);
  await donor.call('accept', { rid });
  const [{ id }] = (await requester.call('getRequest', { rid })).pledges;
  await requester.call('confirmDonation', { rid, id });

  const page = await open(admin);
  await page.goto(`/dash/${admin.uid}?tab=figures`);
  await expect(page.getByText(/^\d+%$/).first()).toBeVisible();
  await openTab(page, 'Members');
  await field(page, 'Find a member').fill(donor.email);
  await expect(page.getByRole('rowheader')).toHaveText(['Sought Donor']);
  await link(page, 'Sought Donor').click();
  await expect(button(page, 'Certificate')).toBeVisible();
  await expect(button(page, 'Verify the group')).toBeHidden();
  await button(page, 'Certificate').click();
  await button(page, 'Done').click();
  await button(page, 'Verify the group').click();
  await choose(page, 'B+');
  await button(page.getByRole('dialog'), 'Verify the group').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  await confirm(page, page, 'Revoke');
  await expect(page.getByText('Revoked')).toBeVisible();
  expect((await donor.call('getDonorStatus')).confirmedDonations).toBe(0);
});

test('an administrator works through applications, reports, partners and failures', async ({
  open,
  system,
}) => {
  const admin = await administrator(system);
  const member = await system.members.donor();
  const rid = await applyAsOrganization(member, 'Listed Hospital');
  await reportBroker(member, 'Someone asked for money.');
  await plantFailures(system, member);
  const page = await open(admin);
  await page.goto(`/dash/${admin.uid}?tab=applications`);
  await expect(link(page, 'Listed Hospital')).toHaveAttribute('href', `/organization/req/${rid}`);
  await admin.call('approveOrganization', { rid });

  await openTab(page, 'Partners');
  const partner = item(page, 'Listed Hospital').first();
  await button(partner, 'Link to a centre').click();
  await page.getByRole('searchbox').fill('Victoria');
  await page.getByRole('radio', { name: 'Victoria' }).first().check();
  await button(page.getByRole('dialog'), 'Link to a centre').click();
  await expect(partner).toContainText(/the requests at .*Victoria/i);
  await confirm(partner, page, 'Suspend');
  await expect(partner).toContainText('Suspended');

  await openTab(page, 'Messages');
  const report = item(page, 'Someone asked for money.');
  await button(report, 'Mark as closed').click();
  await expect(report).toBeHidden();
  await button(page, 'Closed').click();
  await expect(report).toBeVisible();

  await openTab(page, 'Failures');
  await button(item(page, 'The mailbox is not available').first(), 'Try again').click();
  await system.mail.waitFor(member.email, 'Your VeerSetu username');
  await button(item(page, 'The handler failed').first(), 'Try again').click();
  await system.mail.waitFor(member.email, '/password/reset');
});
