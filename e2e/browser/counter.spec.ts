import type { Page } from '@playwright/test';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { linkNewCentre } from '@veersetu/testing/centres';
import { expectCode } from '@veersetu/testing/client';
import { nextTown } from '@veersetu/testing/towns';
import { button, choose, expectTitle, fact, field, fitToGive, sayYes } from './support/steps';
import { expect, test } from './support/test';

const CENTRE = 'Janata Blood Centre';
const TAKES_AT_MOST = 4 * MINUTE;

const rowOf = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

async function confirmDonation(page: Page, name: string, bagNumber: string) {
  await button(rowOf(page, name), 'Donated').click();
  await page.getByLabel('Bag number').fill(bagNumber);
  await button(page.getByRole('dialog'), 'Donated').click();
  await expect(rowOf(page, name)).toContainText(`Bag ${bagNumber}`);
}

test("a centre's day: two staff, a patient's donor, an appeal's donor, a walk-in and a deferral", async ({
  system,
  open,
}) => {
  test.setTimeout(2 * TAKES_AT_MOST);
  // The counter turns to a new list at midnight.
  const daysSpanned = () => new Set([0, TAKES_AT_MOST].map((it) => dayOf(after(new Date(), it))));
  await expect.poll(() => daysSpanned().size, { timeout: TAKES_AT_MOST }).toBe(1);

  const { members, mail } = system;
  const town = nextTown();
  const [admin, officer, nurse, family, asha, binod, chetan] = await Promise.all([
    system.administrator(),
    members.donor(),
    members.donor(),
    members.newcomer(town),
    members.donor({ ...town, name: 'Asha Rao' }),
    members.donor({ ...town, name: 'Binod Das', bloodGroup: 'A-' }),
    members.donor({ ...town, name: 'Chetan Shah' }),
  ]);
  const { partnerId } = await approvedPartner(officer, admin);
  await linkNewCentre(admin, partnerId, CENTRE, town.pincode);
  await addStaff(officer, partnerId, nurse);

  const office = await open(officer);
  const dialog = office.getByRole('dialog');
  await test.step('the officer says where donors go, and appeals for the shelf', async () => {
    await office.goto(`/partner/${partnerId}?tab=centre`);
    await button(office, 'Change').click();
    for (const label of ['Opens', 'Closes']) await dialog.getByLabel(label).fill('00:00');
    await dialog.getByLabel('Directions').fill('Gate 2, first floor');
    await button(dialog, 'Save').click();
    await expect(fact(office, 'Donor hours')).toHaveText('24×7');

    await office.goto(`/partner/${partnerId}?tab=appeals`);
    await button(office, 'Start an appeal').click();
    await choose(dialog, 'A−');
    await field(dialog, 'How many donors?').fill('15');
    await field(dialog, 'Last day').fill(addDays(dayOf(new Date()), 3));
    await button(dialog, 'Start an appeal').click();
    await expect(office.getByText('No emergency. The appeal ends')).toBeVisible();
  });

  await test.step("donors say yes to the appeal and to a family's request", async () => {
    const phone = await open();
    await phone.goto((await mail.waitFor(binod.email, 'not an emergency')).link('/ATD/'));
    await expectTitle(phone, 'A blood centre needs your blood group');
    await fitToGive(phone).check();
    const times = phone.getByRole('group', { name: 'When will you come?' });
    await times.getByRole('radio').first().check();
    await button(phone, 'YES').click();
    await expect(phone.getByText('The centre expects you')).toBeVisible();
    await expect(phone.getByRole('main')).not.toContainText(/patient|family/i);

    const rid = await family.requestBlood({ hospitalName: CENTRE, bloodUnit: 2 });
    await mail.waitFor(nurse.email, 'tab=centre');
    await phone.goto((await mail.waitFor(asha.email, `/ATD/${rid}`)).link('/ATD/'));
    await sayYes(phone);
    await expect(phone.getByText('Call the family now')).toBeVisible();
    await expect(fact(phone, 'How to find it')).toHaveText('Gate 2, first floor');
    expectCode(await chetan.call('accept', { rid }), 'OPEN');
  });

  const counter = await open(nurse);
  await counter.goto(`/partner/${partnerId}`);
  await office.goto(`/partner/${partnerId}`);
  await test.step('the nurse checks them in, and the officer confirms', async () => {
    await expect(rowOf(counter, 'Asha Rao')).toContainText('For Test Patient');
    for (const name of ['Asha Rao', 'Chetan Shah'])
      await button(rowOf(counter, name), 'Arrived').click();
    // The search also finds a donor whose time is on another day.
    await field(counter, 'Search by name or phone').fill('binod');
    await expect(rowOf(counter, 'Asha Rao')).toBeHidden();
    await expect(rowOf(counter, 'Binod Das')).toContainText('For your appeal');
    await button(rowOf(counter, 'Binod Das'), 'Arrived').click();
    await field(counter, 'Search by name or phone').clear();

    await button(counter, 'Add a walk-in').click();
    const walkIn = counter.getByRole('dialog');
    await walkIn.getByLabel('Name').fill('Deepa Nair');
    await walkIn.getByLabel('Email address').fill(`walkin.${asha.email}`);
    await button(walkIn, 'Arrived').click();

    await confirmDonation(office, 'Asha Rao', 'B-101');
    await confirmDonation(office, 'Binod Das', 'B-102');
    await confirmDonation(office, 'Deepa Nair', 'B-103');
    await expect(fact(counter, 'Donated')).toHaveText('3');
  });

  await test.step('the officer defers a donor, who cannot lift it', async () => {
    await button(rowOf(office, 'Chetan Shah'), 'Deferred').click();
    await choose(dialog, '3 months');
    await button(dialog, 'Deferred').click();
    await expect(rowOf(counter, 'Chetan Shah')).toContainText('Your centre has deferred them');

    const own = await open(chetan);
    await own.goto('/donor');
    const nextGift = own.getByRole('region', { name: 'When you can next give' });
    await expect(nextGift).toContainText(`${CENTRE} asks you not to give blood until`);
    await expect(nextGift).toContainText('Ask the centre');
    await expect(nextGift.getByRole('button')).toHaveText(['Been ill, or had treatment?']);
    const [deferral] = (await chetan.call('getDonorStatus')).deferrals;
    expect((await chetan.send('removeDeferral', deferral)).status).toBe(403);

    await office.goto(`/partner/${partnerId}?tab=centre`);
    await button(rowOf(office, 'Chetan Shah'), 'Lift').click();
    await button(dialog, 'Lift').click();
    await expect(office.getByText('Nobody is deferred by your centre.')).toBeVisible();
    await own.reload();
    await expect(nextGift).toContainText('Today');
  });

  for (const email of [asha.email, binod.email, `walkin.${asha.email}`]) {
    const { attachments } = await mail.waitFor(email, '/verify/');
    expect(attachments).toMatchObject([{ contentType: 'application/pdf' }]);
  }
});
