import { addDays, dayOf } from '@veersetu/domain/time/days';
import { approvedCampaign } from '@veersetu/testing/applications';
import { textFile } from '@veersetu/testing/files';
import { somePerson } from '@veersetu/testing/members';
import { switchLanguage } from './screens/inspect';
import { checkDonorsFile } from './support/console.js';
import { button, codeIn, expectTitle, fact, field, link } from './support/steps.js';
import { expect, test } from './support/test.js';

const today = () => dayOf(new Date());

test('the desk asks who is who, warns of a rest, and an undo stays in its place', async ({
  system,
  open,
  expectedErrors,
}) => {
  const [admin, organizer, member] = await Promise.all([
    system.administrator(),
    system.members.newcomer(),
    system.members.donor({ name: 'Mohan Iyer' }),
  ]);
  await member.call('recordDonation', { date: addDays(today(), -5), bloodType: 'WHOLE BLOOD' });
  const campId = await approvedCampaign(organizer, admin, { campDate: today() });
  await organizer.call('addWalkIn', { campId, name: 'M. Iyer', email: member.email });
  await organizer.call('addWalkIn', { campId, name: 'Anita Rao', phone: '9876500041' });
  expectedErrors.push('status of 409');
  const page = await open(organizer);
  await page.goto(`/camps/${campId}/desk`);
  const rows = page.getByRole('region', { name: 'People' }).getByRole('listitem');
  const dialog = page.getByRole('dialog');

  await button(rows.first(), 'Undo').click();
  await expect(fact(page, 'Checked in')).toHaveText('1');
  await expect(rows).toHaveText([/Anita Rao.*Check-in undone/, /M. Iyer.*their own account/]);
  await button(page, 'Check in again').click();
  await expect(fact(page, 'Checked in')).toHaveText('2');

  await button(rows.first(), 'Edit').click();
  await field(dialog, 'Name').fill('Anita Rau');
  await button(dialog, 'Save').click();
  await expect(rows.first()).toContainText('Anita Rau');

  await button(page, 'Yes, their own').click();
  await expect(rows.last()).toContainText('Member');
  await button(rows.last(), 'Confirm donation').click();
  await button(dialog, 'Confirm donation').click();
  await expect(dialog).toContainText('could not give this on that day');
  await dialog.getByRole('checkbox').check();
  await button(dialog, 'Confirm donation').click();
  await system.mail.waitFor(member.email, '/DCC/');

  await link(page, 'Verification page').click();
  await expect(fact(page, 'VEER NAME')).toHaveText('Mohan Iyer');
  await admin.call('revokeDonation', { vid: page.url().split('/').at(-1)!.split('#')[0] });
  await page.reload();
  await expectTitle(page, 'This certificate was revoked');
});

test('an invitation asks an administrator whose it is, and tells a donor at once', async ({
  system,
  open,
}) => {
  const admin = await system.members.administrator();
  const [lata, other] = [somePerson({ name: 'Lata Bose' }), somePerson()];
  const table = textFile(
    `Name,Phone,Last donation\nBose Lata,${lata.phone},15/08/2024\nZoya Ali,${other.phone}`,
    'a.csv',
  );
  const { importId: id } = await admin.call('importDonors', {}, table);
  const [hers, zoyas] = (await admin.send('exportInvitationLinks', { id })).bytes
    .toString()
    .match(/http\S+/g)!;

  const desk = await open(admin);
  await desk.goto(hers);
  await expect(desk.getByRole('heading', { name: 'Whose invitation is this?' })).toBeVisible();

  const page = await open(await system.members.donor(lata));
  await page.goto(hers);
  await expectTitle(page, 'You are already a donor');
  await link(page, 'See when I can next give').click();
  await expect(page.getByText('15 August 2024')).toBeVisible();

  const zoya = await open();
  await zoya.goto(zoyas!);
  await button(zoya, 'Use an email address instead').click();
  await field(zoya, 'Email address').fill(other.email);
  await zoya.keyboard.press('Enter');
  await zoya.getByLabel(/code/).fill(codeIn(await system.mail.waitFor(other.email, 'code')));
  await button(zoya, 'Continue').click();
  await expect(button(zoya, 'Become a donor')).toBeVisible();
  await button(zoya, 'No thanks, delete my details').click();
  await button(zoya, 'Delete my details').click();
  await expectTitle(zoya, 'Your details are deleted');
  expect((await admin.call('searchMembers', { q: other.email })).total).toBe(0);
});

test('a list steps back when its last page empties, and a bad file is explained in Hindi', async ({
  system,
  open,
  expectedErrors,
}) => {
  const [admin, donor] = await Promise.all([system.administrator(), system.members.donor()]);
  for (let year = 2010; year <= 2020; year++)
    await donor.call('recordDonation', { date: `${year}-01-01`, bloodType: 'WHOLE BLOOD' });
  const page = await open(donor);
  await page.goto('/donor');
  await button(page, 'Next').click();
  await expect(button(page, 'Remove')).toHaveCount(1);
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(button(page, 'Remove')).toHaveCount(10);

  expectedErrors.push('status of 400');
  const desk = await open(admin);
  await desk.goto(`/dash/${admin.uid}?tab=imports`);
  await checkDonorsFile(desk, 'Name,Phone\n"A,9876543210');
  await switchLanguage(desk, 'hi');
  await expect(field(desk, 'Whose donors are they?')).toHaveCount(0);
  await desk.locator('form button[type=submit]').click();
  await expect(desk.getByText('पंक्ति 2').first()).toBeVisible();
});
