import { CIRCLE_SIZE } from '@veersetu/domain/circles/limits';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { nextTown } from '@veersetu/testing/towns';
import {
  aDocument,
  button,
  choose,
  expectContact,
  expectTitle,
  field,
  link,
  PATIENT,
  sayYes,
} from './support/steps';
import { expect, test } from './support/test';

/** The built product's clock cannot be moved, so the full rotation is in the API's tests. */
test('a member drops out of a circle, and another steps in and goes to the back', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const inDays = (days: number) => addDays(dayOf(new Date()), days);
  const [carer, ...members] = await Promise.all(
    Array.from({ length: CIRCLE_SIZE.min + 1 }, () => system.members.donor(town)),
  );
  const names = members.map(({ person }) => person.name);
  const [dropout, substitute] = members;

  const page = await open(carer);
  await page.goto(`/HSCP/${carer.uid}`);
  await link(page, 'Start a care circle').click();
  await field(page, "Patient's name").fill(PATIENT.name);
  await field(page, 'Date of birth').fill('05032018');
  await field(page, 'Who is the patient to you?').selectOption('My daughter');
  await field(page, 'Contact number').fill(PATIENT.phone);
  for (const option of ['Female', 'B+', '1']) await choose(page, option);
  await field(page, 'Next transfusion').fill(inDays(14));
  await field(page, 'Days between transfusions').fill('14');
  await field(page, 'Hospital').fill(PATIENT.hospital);
  await field(page, "Hospital's town or PIN code").fill(town.pincode);
  await expect(field(page, 'City')).not.toBeEmpty();
  await field(page, 'Choose a file').setInputFiles(await aDocument());
  await expect(page.getByText('form.jpg')).toBeVisible();
  await button(page, 'Start the circle').click();
  await expectTitle(page, `Care circle for ${PATIENT.name}`);
  const url = page.url();
  const circleId = url.split('/').at(-1);
  const calendar = page.getByRole('region', { name: 'Calendar' });
  const next = calendar.getByRole('listitem').first();
  await expect(next).toContainText('Gap: 1 unit');

  const leaver = await open(dropout);
  await leaver.goto(url);
  await expect(leaver.getByText('graft-versus-host disease')).toBeVisible();
  await field(leaver, 'I am not a blood relative of the patient').check();
  await button(leaver, 'Join the circle').click();
  await expect(leaver.getByText('You', { exact: true }).first()).toBeVisible();
  for (const member of members.slice(1))
    await member.call('joinCircle', { circleId, notRelative: true });

  await button(page, 'Change the schedule').click();
  await field(page, 'Next transfusion').fill(inDays(6));
  await button(page, 'Save').click();
  await expect(next).toContainText(`${names[0]}Asked`);
  await expect(calendar.getByText('Gap:')).toHaveCount(0);

  await leaver.goto(
    (await system.mail.waitFor(dropout.email, 'It is your turn')).link('/circles/'),
  );
  await button(leaver, 'Leave the circle').click();
  await button(leaver.getByRole('dialog'), 'Leave the circle').click();
  await expect(button(leaver, 'Join the circle')).toBeVisible();
  await system.mail.waitFor(carer.email, 'has left your care circle');

  const offer = await system.mail.waitFor(substitute.email, '/ATD/');
  expect(offer.subject).toContain('step in');
  const donor = await open();
  await donor.goto(offer.link('/ATD/'));
  await expect(donor.getByRole('radio', { name: /Arrive by .* 12:00 pm/ })).toBeVisible();
  await sayYes(donor);
  await expectContact(donor);
  await link(page, 'Open the request').click();
  await button(page, 'Donated').click();
  await button(page, 'Confirm donation').click();
  await link(page, 'Open the care circle').click();
  await expect(calendar).toContainText('has been given');
  const queue = page.getByRole('region', { name: 'Members, in turn' }).locator('li strong');
  await expect(queue).toHaveText([...names.slice(2), names[1]]);

  await button(page, 'Close the circle').click();
  await button(page.getByRole('dialog'), 'Close the circle').click();
  await expectTitle(page, 'This circle has closed');
});
