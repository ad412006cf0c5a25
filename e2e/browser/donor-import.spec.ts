import { readFile } from 'node:fs/promises';
import { somePerson } from '@veersetu/testing/members';
import { checkDonorsFile, donorsCsv } from './support/console';
import { button, choose, codeIn, dismiss, expectTitle, fact, field, link } from './support/steps';
import { expect, test } from './support/test';

test('a spreadsheet becomes donors: one by mail, one by a link, and one says no', async ({
  open,
  system,
  expectedErrors,
}) => {
  const [mailed, phoned, unwilling] = [somePerson(), somePerson(), somePerson()];
  const admin = await system.administrator();
  const desk = await open(admin);
  await desk.goto(`/dash/${admin.uid}?tab=imports`);

  expectedErrors.push('status of 400');
  await checkDonorsFile(desk, 'Phone\n9876543210');
  await expect(desk.getByText('Say which column holds the names.')).toBeVisible();
  await button(desk, 'Choose another file').click();
  await checkDonorsFile(
    desk,
    donorsCsv(
      `Asha Mailed,${mailed.email},${mailed.phone},O +ve,05/03/1990,F,302001,Jaipur,15/08/2024`,
      `Bina Phoned,,${phoned.phone},C+,05/03/1990,F,302001,Jaipur`,
      `Chand Unwilling,,${unwilling.phone}`,
      'Nobody Reachable',
    ),
  );
  await button(desk, 'See what it will do').click();
  await expect(fact(desk, 'Rows left out')).toHaveText('1');
  await expect(desk.getByText('Blood group “C+”')).toBeVisible();
  await button(desk, 'Invite 3 donors').click();
  await dismiss(desk, 'on their way');
  const saved = desk.waitForEvent('download');
  await button(desk, 'Links to pass on (2)').first().click();
  const [binaLink, chandLink] = (await readFile(await (await saved).path(), 'utf8')).match(
    /http\S+/g,
  )!;

  const asha = await open();
  await asha.goto((await system.mail.waitFor(mailed.email, '/join/')).link('/join/'));
  await expect(field(asha, 'When did you last give blood? (optional)')).toHaveValue('15/08/2024');
  await button(asha, 'Become a donor').click();
  await expect(asha.getByText('Tick this box to go on.').first()).toBeVisible();
  await asha.getByRole('checkbox', { name: 'I agree' }).check();
  await button(asha, 'Become a donor').click();
  await link(asha, 'See when I can next give').click();
  await expect(asha.getByText('15 August 2024')).toBeVisible();

  const bina = await open();
  await bina.goto(binaLink);
  await button(bina, 'Use an email address instead').click();
  await field(bina, 'Email address').fill(phoned.email);
  await bina.keyboard.press('Enter');
  await bina.getByLabel(/code/).fill(codeIn(await system.mail.waitFor(phoned.email, 'code')));
  await button(bina, 'Continue').click();
  await choose(bina, 'A+');
  await expect(bina.getByText(`We will write to ${phoned.email}`)).toBeVisible();
  await bina.getByRole('checkbox', { name: 'I agree' }).check();
  await button(bina, 'Become a donor').click();
  await expectTitle(bina, 'Thank you for joining');

  const chand = await open();
  await chand.goto(chandLink);
  await button(chand, 'No thanks, delete my details').click();
  await button(chand, 'Delete my details').click();
  await expectTitle(chand, 'Your details are deleted');
  expectedErrors.push('status of 401');
  await chand.reload();
  await expectTitle(chand, 'This invitation is no longer open');

  await desk.reload();
  await expect(fact(desk, 'joined').first()).toHaveText('2');
  await expect(fact(desk, 'said no').first()).toHaveText('1');
});

test('columns are corrected, the order of dates is asked, and a list of hospitals is loaded', async ({
  open,
  system,
}) => {
  const admin = await system.administrator();
  const desk = await open(admin);
  await desk.setViewportSize({ width: 1280, height: 800 });
  await desk.goto(`/dash/${admin.uid}?tab=imports`);
  await checkDonorsFile(desk, `Who,Ring,Col 3\nAsha Rao,${somePerson().phone},03/05/2024`);
  await expect(field(desk, 'Ring')).toHaveValue('phone');
  await field(desk, 'Col 3').selectOption('Last donation');
  await choose(desk, 'The month');
  await button(desk, 'See what it will do').click();
  await expect(desk.getByText('5 March 2024')).toBeVisible();

  const csv = 'Facility,Town\nSasoon Sample Infirmary,Pune\nMeerut Sample Infirmary,Meerut\nLost,';
  const file = { name: 'hospitals.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  await field(desk, 'Choose a list of hospitals').setInputFiles(file);
  await button(desk, 'See what it will do').click();
  await expect(desk.getByText('In the new list: 2. Rows left out: 1.')).toBeVisible();
  await button(desk, 'Replace the list').click();
  await dismiss(desk, 'The new list is in use.');
});
