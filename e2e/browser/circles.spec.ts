import { CIRCLE_SIZE } from '@veersetu/domain/circles/limits';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { expectCode } from '@veersetu/testing/client';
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
} from './support/steps';
import { sayYes } from './support/steps';
import { expect, test } from './support/test';

/** The built product's clock cannot be moved, so the carer brings each transfusion forward instead. */
test('a circle goes through a full rotation, and one member drops out', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const inDays = (days: number) => addDays(dayOf(new Date()), days);
  const [carer, stranger, ...members] = await Promise.all(
    Array.from({ length: CIRCLE_SIZE.min + 2 }, () => system.members.donor(town)),
  );
  const names = members.map(({ person }) => person.name);
  const [first, dropout] = members;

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

  const donor = await open(first);
  await donor.goto(url);
  await expect(donor.getByText('graft-versus-host disease')).toBeVisible();
  await field(donor, 'I am not a blood relative of the patient').check();
  await button(donor, 'Join the circle').click();
  await expect(donor.getByText('You', { exact: true }).first()).toBeVisible();
  for (const member of members.slice(1))
    await member.call('joinCircle', { circleId, notRelative: true });

  await button(page, 'Change the schedule').click();
  await field(page, 'Next transfusion').fill(inDays(6));
  await button(page, 'Save').click();
  await expect(next).toContainText(`${names[0]}Asked`);
  await expect(calendar.getByText('Gap:')).toHaveCount(0);

  await donor.goto((await system.mail.waitFor(first.email, 'It is your turn')).link('/ATD/'));
  await expect(donor.getByRole('radio', { name: /Arrive by .* 12:00 pm/ })).toBeVisible();
  await sayYes(donor);
  await expectContact(donor);
  await link(page, 'Open the request').click();
  await button(page, 'Donated').click();
  await button(page, 'Confirm donation').click();
  await link(page, 'Open the care circle').click();
  await expect(calendar).toContainText('has been given');

  const bringForward = async () =>
    (await carer.call('amendCircle', { circleId, nextDate: inDays(6) })).calendar[0].rid!;
  let rid = await bringForward();
  const leaver = await open(dropout);
  await leaver.goto(
    (await system.mail.waitFor(dropout.email, 'It is your turn')).link('/circles/'),
  );
  await button(leaver, 'Leave the circle').click();
  await button(leaver.getByRole('dialog'), 'Leave the circle').click();
  await expect(button(leaver, 'Join the circle')).toBeVisible();
  await system.mail.waitFor(carer.email, 'has left your care circle');

  for (const member of members.slice(2)) {
    const offer = await system.mail.waitFor(member.email, `/ATD/${rid}`);
    expect(offer.subject).toContain(member === members[2] ? 'step in' : 'your turn');
    expectCode(await member.call('accept', { rid }), 'OPEN');
    const { pledges, search } = await carer.call('getRequest', { rid });
    expect(search).toBe('covered');
    await carer.call('confirmDonation', { rid, id: pledges[0].id });
    rid = await bringForward();
  }

  // Everyone now rests, so the next transfusion goes to ordinary matching.
  await system.mail.waitFor(stranger.email, `/ATD/${rid}`);
  expect(await system.mail.to(stranger.email, '/ATD/')).toHaveLength(1);
  await page.reload();
  await expect(next).toContainText('We are asking other donors too');
  const queue = page.getByRole('region', { name: 'Members, in turn' }).locator('li strong');
  await expect(queue).toHaveText(names.filter((name) => name !== dropout.person.name));

  await button(page, 'Close the circle').click();
  await button(page.getByRole('dialog'), 'Close the circle').click();
  await expectTitle(page, 'This circle has closed');
});
