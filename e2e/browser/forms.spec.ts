import { picture } from '@veersetu/testing/files';
import { PASSWORD } from '@veersetu/testing/members';
import { nextTown } from '@veersetu/testing/towns';
import * as step from './support/steps';
import { button, field, PATIENT } from './support/steps';
import { expect, test } from './support/test';

/** Runs in the page: how many drafts have their files on the disk. */
const keptFiles = () =>
  new Promise((resolve) => {
    indexedDB.open('keyval-store').onsuccess = ({ target }: any) => {
      const counting = target.result.transaction('keyval').objectStore('keyval').count();
      counting.onsuccess = () => resolve(counting.result);
    };
  });

test('a request survives a reload, a bad file and a dropped connection, and is sent once', async ({
  open,
  system,
  expectedErrors,
}) => {
  const town = nextTown();
  const member = await system.members.donor(town);
  const page = await open(member);
  const send = button(page, 'Send the request');
  await page.goto(`/blood/request/${member.uid}`);
  await step.fillRequest(page, town);

  await expect.poll(() => page.evaluate(keptFiles)).toBe(1);
  await page.reload();
  await expect(page.getByText('We kept what you typed earlier')).toBeVisible();
  await expect(field(page, 'Date of birth')).toHaveValue('14/07/1961');
  await expect(page.getByText('form.jpg')).toBeVisible();

  const notAPdf = { name: 'form.pdf', mimeType: 'application/pdf', buffer: Buffer.from('text') };
  await field(page, 'Choose a file').setInputFiles(notAPdf);
  await expect(page.getByText('form.pdf')).toBeVisible();
  await send.click();
  await expect(page.getByRole('group', { name: /transfusion form/ })).toContainText(
    'Invalid file format',
  );
  await field(page, 'Choose a file').setInputFiles(await step.aDocument());
  await expect(page.getByText('form.jpg')).toBeVisible();

  expectedErrors.push('ERR_INTERNET_DISCONNECTED');
  await page.context().setOffline(true);
  await send.click();
  await expect(page.getByRole('alert')).toContainText('Something went wrong with the internet');
  await expect(field(page, "Patient's name")).toHaveValue(PATIENT.name);
  await page.context().setOffline(false);

  let submissions = 0;
  page.on('request', (request) => (submissions += Number(request.url().endsWith('/v2/req/blood'))));
  await send.evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await step.expectRequestSent(page);
  expect(submissions).toBe(1);

  await page.goto(`/blood/request/${member.uid}`);
  await expect(field(page, "Patient's name")).toBeEmpty();
  await step.fillRequest(page, town);
  await send.click();
  await expect(page.getByRole('dialog')).toContainText('at least 24 hours between requests');
});

test('the profile fills in the patient, and a suggested hospital its pincode and city', async ({
  open,
  system,
}) => {
  const member = await system.members.donor({ bloodGroup: 'O-' });
  const page = await open(member);
  await page.goto(`/blood/request/${member.uid}`);
  await button(page, "I'm the Patient").click();
  await expect(field(page, "Patient's name")).toHaveValue(member.person.name);
  await expect(page.getByLabel(/^Date of birth/)).toHaveValue('05/03/1994');
  await expect(page.getByRole('radio', { name: 'O−' })).toBeChecked();

  await field(page, 'Hospital').fill('island');
  await page.getByRole('option', { name: /Port Blair/ }).click();
  await expect(field(page, 'Hospital')).toHaveValue('Test Island Blood Centre');
  await expect(field(page, "Hospital's town or PIN code")).toHaveValue('744103');
  await expect(field(page, 'City')).toHaveValue('Port Blair');
});

test('a large PNG becomes the profile photo, and a new address waits for its confirmation', async ({
  open,
  system,
}) => {
  const member = await system.members.donor();
  const page = await open(member);
  await page.goto(`/profile/${member.uid}`);
  const buffer = await picture(3000, 2000).png().toBuffer();
  await field(page, 'Change Photo').setInputFiles({
    name: 'me.png',
    mimeType: 'image/png',
    buffer,
  });
  await expect(page.getByRole('img', { name: 'Your photo' })).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );

  const moved = `new.${member.email}`;
  await button(page, 'Edit').click();
  const moveTo = async (email: string) => {
    await field(page, 'Email address').fill(email);
    await button(page, 'Save changes').click();
    await field(page, 'Your password').fill(PASSWORD);
    await button(page, 'Continue').click();
  };
  await moveTo((await system.members.newcomer()).email);
  await expect(field(page, 'Email address')).toHaveAccessibleDescription(/already registered/);
  await moveTo(moved);
  await step.dismiss(page, 'Your changes are saved');
  await expect(page.getByText(`Open the link that we mailed to ${moved}`)).toBeVisible();
  await page.goto((await system.mail.waitFor(moved, '/confirm-email/')).link('/confirm-email/'));
  await button(page, 'Use this address').click();
  await step.expectTitle(page, 'Your address is changed');
  expect((await member.call('getMyAccount')).email).toBe(moved);
});
