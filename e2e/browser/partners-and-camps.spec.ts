import type { Page } from '@playwright/test';
import { dayOf } from '@veersetu/domain/time/days';
import { approvedCampaign } from '@veersetu/testing/applications';
import { readPdf } from '@veersetu/testing/pdf';
import { nextTown } from '@veersetu/testing/towns';
import { button, dismiss, expectTitle, fact, field, link } from './support/steps';
import { choose } from './support/steps.js';
import { expect, test } from './support/test';

const today = () => dayOf(new Date());

async function apply(page: Page) {
  await expect(field(page, 'State')).not.toBeEmpty();
  await button(page, 'Apply').click();
  await dismiss(page, 'Wait for the approval');
  await expect(page).toHaveURL(/\/home\//);
}

async function applyForCampaign(page: Page, as: string, place: string, pincode: string) {
  await page.goto('/camp/me');
  await expect(page).toHaveURL(/#01$/);
  await page.getByRole('radio', { name: as }).check();
  await field(page, place).fill('Town Hall');
  await field(page, 'PIN code').fill(pincode);
  await field(page, 'Camp date').fill(today());
  await apply(page);
}

async function approve(page: Page, address: string) {
  await page.goto(address);
  await button(page, 'Approve').click();
  await dismiss(page, 'has been approved');
}

test('an organization is rejected with a reason, applies again, and gets its public card', async ({
  system,
  open,
}) => {
  const [admin, owner] = await Promise.all([system.administrator(), system.members.donor()]);
  const [page, adminPage] = [await open(owner), await open(admin)];
  async function register(nth: number, registration: string) {
    await page.goto('/organization/me');
    await field(page, 'Organization name').fill('Test Seva Trust');
    await page.reload();
    await expect(page).toHaveURL(/#10$/);
    await field(page, 'Organization type').selectOption('NGO or institute');
    await field(page, 'Registration number').fill(registration);
    await field(page, 'Registration date').fill('2015-08-15');
    await field(page, 'Address').fill('12 Test Road');
    await field(page, 'PIN code').fill('302001');
    await field(page, 'Contact number').fill('0141 222 3333');
    await field(page, 'Email address').fill('office@example.org');
    await apply(page);
    return (await system.mail.waitFor(admin.email, '/organization/req/', nth)).link('/req/');
  }

  await adminPage.goto(await register(1, '0123'));
  await expect(fact(adminPage, 'Registration number')).toHaveText('0123');
  await button(adminPage, 'Reject').click();
  await adminPage.getByLabel('Reason').fill('The number is cut short.');
  await button(adminPage.getByRole('dialog'), 'Reject').click();
  await dismiss(adminPage, 'has been rejected');
  await page.goto((await system.mail.waitFor(owner.email, 'cut short')).link('/applications'));
  await expect(page.getByRole('listitem').filter({ hasText: 'Rejected' })).toContainText(
    'cut short',
  );

  await approve(adminPage, await register(2, '0123456789012345'));
  const visitor = await open();
  await visitor.goto((await system.mail.waitFor(owner.email, '/org/verify/')).link('/org/verify/'));
  await expect(fact(visitor, 'Organization SAN')).toHaveText('0123456789012345');
  await expect(visitor).toHaveURL(/#10$/);
});

test('a camp goes from its form to its certificates', async ({ system, open }) => {
  const town = nextTown();
  const { members, mail } = system;
  const [admin, organizer, donor] = await Promise.all([
    system.administrator(),
    members.donor(town),
    members.donor(town),
  ]);
  const desk = await open(organizer);
  await applyForCampaign(desk, 'As an organization', 'Venue and address', town.pincode);
  await approve(
    await open(admin),
    (await mail.waitFor(admin.email, '/camp/org-req/')).link('/org-req/'),
  );
  await desk.goto((await mail.waitFor(organizer.email, '/desk')).link('/desk'));
  await field(desk, 'Blood centre').fill('District Blood Centre');
  await button(desk, 'Save').click();
  await dismiss(desk, 'Your camp is listed');

  const page = await open(donor);
  await page.goto((await mail.waitFor(donor.email, '/camps/')).link('/camps/'));
  await button(page, 'I will come').click();
  await expect(page.getByText('You are expected')).toBeVisible();

  await desk.reload();
  await button(desk, 'Check in').click();
  await button(desk, 'Confirm donation').click();
  await button(desk.getByRole('dialog'), 'Confirm donation').click();
  await expect(fact(desk, 'Donated')).toHaveText('1');

  const walkIn = `walkin.${donor.email}`;
  const roster = `Name;Email\r\n${donor.person.name};${donor.email}\r\nRavi Kumar;${walkIn}\r\nSita;none@`;
  await field(desk, 'Choose a roster').setInputFiles({
    name: 'roster.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(roster),
  });
  await choose(desk, 'Yes, all of them gave');
  await button(desk, 'See what it will do').click();
  await expect(desk.getByText('Already confirmed: 1')).toBeVisible();
  await expect(desk.getByRole('listitem').filter({ hasText: 'line 4' })).toContainText(
    'not an email',
  );
  await button(desk, 'Confirm 1 donation').click();
  await expect(fact(desk, 'Donated')).toHaveText('2');

  for (const [email, name] of [
    [donor.email, donor.person.name],
    [walkIn, 'Ravi Kumar'],
  ] as const) {
    const { attachments } = await mail.waitFor(email, '/donor/verify/');
    expect((await readPdf(attachments[0]!.content)).text).toContain(name.replaceAll(' ', ''));
  }
  const download = desk.waitForEvent('download');
  await button(desk, 'Export the list').click();
  expect((await download).suggestedFilename()).toBe('camp-roster.csv');
});

test('a volunteer is approved, finds a camp, joins it and checks a walk-in in', async ({
  system,
  open,
}) => {
  const { pincode, city } = nextTown();
  const { members, mail } = system;
  const [admin, organizer, volunteer] = await Promise.all([
    system.administrator(),
    members.newcomer(),
    members.donor(),
  ]);
  await approvedCampaign(organizer, admin, { pin: pincode, city, campDate: today() });
  const page = await open(volunteer);
  await applyForCampaign(page, 'As a volunteer', 'Where you can help', pincode);
  await approve(
    await open(admin),
    (await mail.waitFor(admin.email, '/camp/vol-req/')).link('/vol-req/'),
  );

  await page.goto((await mail.waitFor(volunteer.email, 'Choose a camp')).link('/camps'));
  await page.getByLabel('PIN code').fill(pincode);
  await button(page, 'Search').click();
  await page
    .getByRole('region', { name: `Camps near ${pincode}` })
    .getByRole('link')
    .click();
  await expectTitle(page, `Blood donation camp in ${city}`);
  await button(page, 'Join as a volunteer').click();
  await link(page, 'Open the camp desk').click();
  await button(page, 'Add a walk-in').click();
  await field(page, 'Name').fill('Ravi Kumar');
  await page.getByLabel('Contact number').fill('98765 00001');
  await button(page, 'Check in').click();

  await expect(fact(page, 'Checked in')).toHaveText('1');
  await expect(button(page, 'Undo')).toBeVisible();
  await expect(button(page, 'Confirm donation')).toHaveCount(0);
});

test('a report reaches the team, and reduced motion stops the gallery', async ({
  system,
  open,
}) => {
  const [admin, member] = await Promise.all([system.administrator(), system.members.newcomer()]);
  const page = await open(member);
  await page.clock.install();
  await page.goto('/report/me');
  const ring = page.getByRole('group', { name: 'What you can report' }).getByRole('list');
  async function turns() {
    const before = await ring.getAttribute('style');
    await page.clock.runFor(4100);
    return (await ring.getAttribute('style')) !== before;
  }
  await expect.poll(turns).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(button(page, 'Pause the pictures')).toBeHidden();
  expect(await turns()).toBe(false);

  await field(page, 'Kind of issue').selectOption('Broker issue');
  await field(page, 'Explain the issue').fill('A man at the gate asked for money.');
  await field(page, 'Hospital or organization').fill('Test Hospital');
  await field(page, 'Address').fill('12 Test Road');
  await field(page, 'PIN code').fill('302001');
  await expect(field(page, 'State')).not.toBeEmpty();
  await button(page, 'Send').click();
  await dismiss(page, 'Your issue report has been submitted');
  expect((await system.mail.waitFor(admin.email, 'asked for money')).text).toContain(member.email);
});

test('the contact page sends its form, and asks for map tiles only after a tap', async ({
  system,
  open,
  expectedErrors,
}) => {
  const [admin, member] = await Promise.all([system.administrator(), system.members.newcomer()]);
  const page = await open(member);
  const { origin } = new URL((await member.call('getSite')).mapTiles.url);
  let tiles = 0;
  await page.route(`${origin}/**`, (route) => {
    tiles += 1;
    return route.fulfill({
      contentType: 'image/svg+xml',
      body: '<svg xmlns="http://www.w3.org/2000/svg"/>',
    });
  });
  await page.goto('/contact/me');
  await field(page, 'First name').fill('Asha');
  await field(page, 'Last name').fill('Verma');
  await field(page, 'Contact number').fill('98765 43210');
  await page.getByLabel('Email address').fill(member.email);
  await button(page, 'Send').click();
  await dismiss(page, 'Your message has been sent');
  await expect(field(page, 'First name')).toBeEmpty();
  expect((await system.mail.waitFor(admin.email, member.email)).subject).toContain('Asha Verma');
  expect(tiles).toBe(0);

  expectedErrors.push(`Third party: ${origin}`);
  await button(page, 'Show the map').click();
  await expect(page.getByRole('group', { name: 'Map of our offices' })).toBeVisible();
  await expect.poll(() => tiles).toBeGreaterThan(0);
});
