import type { Page } from '@playwright/test';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { approvedPartner } from '@veersetu/testing/applications';
import { DESKTOP, PHONE } from '@veersetu/testing/browser';
import { someCases } from '@veersetu/testing/cases';
import { readPdf } from '@veersetu/testing/pdf';
import { nextTown } from '@veersetu/testing/towns';
import { button, choose, dismiss, expectTitle, fact, field, link } from './support/steps.js';
import { expect, test } from './support/test.js';

const lastMonth = addDays(dayOf(new Date()), -30).split('-').reverse().join('/');
const messyList = (pincode: string) =>
  [
    'Our donors (old list),,,,,',
    'S.No,Donor Name,Mob. No,B.Group,Pin,Last Donated',
    `1,Farah Ansari,+91-98450 11101,b +ve,${pincode},25/01/2020`,
    `2,गोपाल यादव,098450 11102,B positive,${pincode},`,
    `3,Still Resting,9845011103,B+,${pincode},${lastMonth}`,
    `4,Other Group,9845011104,A-,${pincode},`,
    `5,Farah Ansari,9845011101,B+,${pincode},`,
  ].join('\r\n');

/** From wherever the coordinator is, without the mouse. */
async function fileByKeyboard(page: Page, name: string, blood: string[], pincode: string) {
  await page.keyboard.press('Alt+KeyN');
  await expect(field(page, "Patient's name")).toBeFocused();
  for (const answer of [name, '54', 'f', '81234 56789', ...blood, '12', 'Wayside Clinic']) {
    await page.keyboard.type(answer);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type(pincode);
  await page.keyboard.press('Enter');
  await expectTitle(page, name);
}

const rowOf = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

test('a helpline runs a shift, from its spreadsheet to its report', async ({ open, system }) => {
  const { pincode } = nextTown();
  const coordinator = await system.members.donor({ name: 'Night Coordinator' });
  const volunteer = await system.members.donor({ name: 'Dawn Volunteer' });
  const { partnerId } = await approvedPartner(coordinator, await system.administrator());
  const [night, dawn] = [await open(coordinator), await open(volunteer)];
  for (const page of [night, dawn]) await page.setViewportSize(DESKTOP);

  await test.step('a second volunteer joins the staff', async () => {
    await night.goto(`/home/${coordinator.uid}`);
    await link(night, 'Workspace').click();
    await link(night, 'Staff').click();
    await button(night, 'Invite someone').click();
    await night.getByLabel('Their email address').fill(volunteer.email);
    await button(night, 'Invite').click();
    await system.mail.waitFor(volunteer.email, '/workspace');
    await dawn.goto('/workspace');
    await button(dawn, 'Accept').click();
    await expect(dawn.getByText('once an owner confirms you')).toBeVisible();
    await night.reload();
    await button(rowOf(night, 'Dawn Volunteer'), 'Confirm').click();
    await button(night.getByRole('dialog'), 'Confirm').click();
    await expect(button(night, 'Make an owner')).toBeVisible();
  });

  await test.step('import a messy list', async () => {
    await link(night, 'Contacts').click();
    await button(night, 'Import a list').click();
    const buffer = Buffer.from(messyList(pincode));
    await field(night, 'Choose the list').setInputFiles({
      name: 'old.csv',
      mimeType: 'text/csv',
      buffer,
    });
    await button(night, 'See what it will do').click();
    await field(night, 'These people agreed to be rung by us').check();
    await button(night, 'Import the contacts').click();
    await dismiss(night, 'Added: 4.');
  });

  await test.step('file three cases by keyboard', async () => {
    await link(night, 'Cases').click();
    await expect(night.getByText('No cases here')).toBeVisible();
    await fileByKeyboard(night, 'Sunita Pawar', ['o neg', 'r', '8'], pincode);
    await fileByKeyboard(night, 'Irfan Shaikh', ['ab+', 's', '2'], pincode);
    await fileByKeyboard(night, 'Leela Nair', ['b+', 'w', '1'], pincode);
  });

  await test.step('ring down the list, with one hand on a phone, until someone is coming', async () => {
    await night.setViewportSize(PHONE);
    await button(night, 'Start ringing').click();
    const toRing = night.getByRole('list', { name: 'To ring next' }).getByRole('listitem');
    await expect(toRing).toHaveCount(2);
    const [farah, gopal] = ['Farah Ansari', 'गोपाल यादव'].map((hasText) =>
      toRing.filter({ hasText }),
    );
    await expect(link(farah!, 'Call Farah Ansari')).toHaveAttribute('href', 'tel:+919845011101');
    await button(farah!, 'Record the answer').click();
    await button(farah!, 'No answer').click();
    await expect(toRing).toHaveCount(1);
    await night.setViewportSize(DESKTOP);
    await button(gopal!, 'Record the answer').click();
    await button(gopal!, 'Coming').click();
    await night.getByRole('dialog').getByRole('radio').first().check();
    await button(night, 'Record the pledge').click();
    await expect(fact(night, 'Donors coming')).toHaveText('1');
  });

  await test.step('hand over at dawn', async () => {
    await link(night, 'Cases').click();
    await expect(rowOf(night, 'Leela Nair')).toContainText('1 coming');
    await button(night, 'Hand over').click();
    await field(night, 'Who takes over?').selectOption('Dawn Volunteer');
    await night.getByLabel('A note for every case').fill('The centre opens at eight.');
    await button(night.getByRole('dialog'), 'Hand over').click();
    await dismiss(night, 'Cases handed to Dawn Volunteer: 3');
  });

  await test.step('the second volunteer confirms one, and closes another as found in stock', async () => {
    await dawn.reload();
    await button(dawn, 'Mine').click();
    await expect(rowOf(dawn, 'Dawn Volunteer')).toHaveCount(3);
    await link(dawn, 'Leela Nair').click();
    await expect(dawn.getByText('The centre opens at eight.')).toBeVisible();
    await button(dawn, 'Donated').click();
    await button(dawn, 'Confirm donation').click();
    await expect(fact(dawn, 'Units given')).toHaveText('1/1');

    await link(dawn, 'Cases').click();
    await dawn.getByRole('searchbox').fill('pawar');
    await expect(dawn.getByRole('rowheader')).toHaveText(['Sunita Pawar']);
    await link(dawn, 'Sunita Pawar').click();
    await button(dawn, 'Close the request').click();
    await choose(dawn, "Found in a blood centre's stock");
    await button(dawn, 'Close it').click();
    // The first volunteer's table follows by itself.
    await expect(night.getByRole('rowheader')).toHaveText(['Irfan Shaikh']);
  });

  await test.step('print the report', async () => {
    await link(night, 'Report').click();
    await expect(fact(night, 'Requests')).toHaveText('3');
    await night.evaluate(
      () => (window.print = () => document.body.setAttribute('data-printed', '')),
    );
    await button(night, 'Print').click();
    await expect(night.locator('body[data-printed]')).toBeAttached();
    const { pages, text } = await readPdf(await night.pdf({ format: 'A4' }));
    expect(pages).toBe(1);
    // Each line has its requests, then the units asked for and given.
    for (const line of ['TestSevaTrust', 'Foundinstock180', 'Ourdonor111', 'Stillopen120', '3111'])
      expect(text).toContain(line);
    expect(text).not.toMatch(/DownloadCSV|Auditlog|Logout/);
    await expect(fact(night, 'Units asked for')).toHaveText('11');
    await expect(fact(night, 'Units given')).toHaveText('1');
  });

  await test.step('a dozen cases are in view at once, for staff and for administrators', async () => {
    await system.services.call('addGeneratedCases', {
      partnerId,
      cases: someCases(volunteer.uid, 12),
    });
    await link(night, 'Cases').click();
    const admin = await system.administrator();
    const console = await open(admin);
    await console.setViewportSize(DESKTOP);
    await console.goto(`/dash/${admin.uid}`);
    for (const page of [night, console])
      await expect(page.getByRole('rowheader').nth(11)).toBeInViewport({ ratio: 1 });
  });
});
