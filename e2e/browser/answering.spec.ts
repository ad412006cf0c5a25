import { readFile } from 'node:fs/promises';
import { addDays, addMonths, dayOf } from '@veersetu/domain/time/days';
import type { BuiltSystem } from '@veersetu/testing/built-system';
import { nextTown } from '@veersetu/testing/towns';
import * as step from './support/steps';
import { button, dismiss, expectTitle, fact, field, link } from './support/steps';
import { expect, test } from './support/test';

async function alerted(system: BuiltSystem) {
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await requester.requestBlood();
  return {
    town,
    requester,
    donor,
    rid,
    alert: await system.mail.waitFor(donor.email, `/ATD/${rid}`),
  };
}

test('a signed-in donor has the patient’s contact four taps from the mail, and again after a reload', async ({
  open,
  system,
}) => {
  const { donor, alert } = await alerted(system);
  const page = await open(donor);
  await page.goto(alert.link('/ATD/'));
  await button(page, 'YES').click();
  await expect(page.getByRole('heading', { name: 'Before you say yes' })).toBeInViewport();
  await expect(page.getByText('malaria')).toBeInViewport();
  await expect(
    page.getByRole('group', { name: 'Are you fit to give?' }),
  ).toHaveAccessibleDescription(/Choose/);
  await step.sayYes(page);
  await step.expectContact(page);
  await expect(page.getByRole('link', { name: /^Call/ })).toBeInViewport();

  await page.reload();
  await step.expectContact(page);
  const [entry] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Add to calendar').click(),
  ]);
  const calendar = (await readFile(await entry.path(), 'utf8')).replaceAll('\r\n ', '');
  expect(calendar).toContain(step.PATIENT.hospital);
  expect(calendar).not.toContain(step.PATIENT.name);
});

test('saying no and unsubscribing need no login, and the donor can undo both', async ({
  open,
  system,
}) => {
  const { donor, alert } = await alerted(system);
  const visitor = await open();
  await visitor.goto(alert.link('/DTD/'));
  await button(visitor, 'I cannot donate this time').click();
  await expectTitle(visitor, 'Thank you for telling us');
  await visitor.goto(alert.link('/unsubscribe/'));
  await button(visitor, 'Stop alerts').click();
  await expectTitle(visitor, 'Alerts are off');

  const page = await open(donor);
  await page.goto('/donor');
  await expect(page.getByRole('radio', { name: 'Off' })).toBeChecked();
  await button(page, 'Start them again now').click();
  await expect(page.getByText('Your alerts are resting')).toBeHidden();
  await step.choose(page, 'On');
  await field(page, 'How far can you travel?').selectOption('Up to 10 km');
  await button(page, 'Save choices').click();
  await dismiss(page, 'Your choices are saved');
  expect(await donor.call('getPreferences')).toMatchObject({ alertsOn: true, maxDistanceKm: 10 });
});

test('the pre-screen turns a tattoo into a date, and never sends the reason', async ({
  open,
  system,
}) => {
  const { donor, rid } = await alerted(system);
  const tattooed = addDays(dayOf(new Date()), -30);
  const page = await open(donor);
  await page.goto(`/ATD/${rid}`);
  await button(page, 'Something may apply: check it').click();
  await field(page, 'What applies to you?').selectOption('A tattoo, a piercing or acupuncture');
  await field(page, 'When did it happen, or end?').fill(tattooed);
  const [sent] = await Promise.all([
    page.waitForRequest('**/deferrals'),
    button(page, 'Save this wait').click(),
  ]);
  expect(sent.postDataJSON()).toEqual({
    until: addMonths(tattooed, 12),
    gifts: ['wholeBlood', 'platelets', 'plasma'],
  });
  await expect(page.getByText(/^You can give from/)).toBeVisible();
  await expect(page).toHaveURL(/\/home\//);
});

test('a donation made elsewhere moves the date on which the donor can next give', async ({
  open,
  system,
}) => {
  const page = await open(await system.members.donor());
  await page.goto('/donor');
  await expect(fact(page, 'Whole blood')).toHaveText('Today');
  await button(page, 'I donated elsewhere').click();
  await field(page, 'When did you give?').fill(addDays(dayOf(new Date()), -40));
  await button(page, 'Save').click();
  await expect(fact(page, 'Whole blood')).toHaveText(/\d{4}$/);
  await expect(fact(page, 'Platelets')).toHaveText('Today');
});

test('RapidPass is filled from the profile, mails the link, and leaves the certificate to claim', async ({
  open,
  system,
}) => {
  const { town, rid } = await alerted(system);
  const member = await system.members.donor(town);
  await member.call('updatePreferences', { alertsOn: false });
  const page = await open(member);
  await page.goto('/rapidpass');
  await expect(field(page, 'Email address')).toHaveValue(member.email);
  await field(page, 'Choose a file').setInputFiles(await step.aDocument());
  await field(page, 'Hospital').fill(step.PATIENT.hospital);

  await step.choose(page, 'AB+');
  await button(page, 'Apply for a RapidPass').click();
  await expect(page.getByRole('alert')).toContainText('We found no open request there');
  await step.choose(page, 'B+');
  await button(page, 'Apply for a RapidPass').click();
  await expectTitle(page, 'We found a request for you');
  await system.mail.waitFor(member.email, `/ATD/${rid}`);

  await page.goto('/donor');
  await button(page, 'It is mine').click();
  await dismiss(page, 'now part of your profile');
  expect((await member.call('listMyRapidPasses')).items).toMatchObject([{ claimed: true }]);
});

test('the requester frees a place, amends, adds a need and cancels', async ({ open, system }) => {
  const { requester, donor, rid } = await alerted(system);
  await donor.call('accept', { rid });
  const page = await open(requester);
  await page.goto('/requests');
  await link(page, `Blood for ${step.PATIENT.name}`).click();
  await button(page, 'Did not come').click();
  await button(page, 'Yes, free the place').click();
  await expect(fact(page, 'Donors coming')).toHaveText('0');

  const day = addDays(dayOf(new Date()), 3);
  await link(page, 'Change the request').click();
  await step.choose(page, '3');
  await step.choose(page, 'Choose a time');
  await field(page, 'Date and time').fill(`${day}T18:30`);
  await button(page, 'Save changes').click();
  await dismiss(page, 'The request has been changed');
  await expect(fact(page, 'Units given')).toHaveText('0/3');
  await expect(page.getByText(/^Needed by .*6:30\spm$/)).toBeVisible();
  expect((await requester.call('getRequest', { rid })).neededBy).toBe(`${day}T13:00:00.000Z`);

  await link(page, 'Add another need').click();
  for (const option of ['Plasma (FFP)', '2', 'Within 24 hours']) await step.choose(page, option);
  await button(page, 'Send the request').click();
  expect(await step.expectRequestSent(page)).not.toBe(rid);
  await button(page, 'Close the request').click();
  await step.choose(page, 'No longer needed');
  await button(page, 'Close it').click();
  await expect(page.getByText('This request is closed')).toBeVisible();
});
