import { DESKTOP } from '@veersetu/testing/browser';
import { Client } from '@veersetu/testing/client';
import { PASSWORD } from '@veersetu/testing/members';
import { TIMINGS } from '@veersetu/web/app/timings';
import { switchLanguage } from './screens/inspect';
import * as step from './support/steps';
import { button, expectTitle, field, link } from './support/steps';
import { expect, test } from './support/test';

test('sign-up stays disabled until the username is free', async ({ open, system }) => {
  const { userName } = (await system.members.newcomer()).person;
  const page = await open();
  await page.goto('/create/user');
  for (const [typed, verdict] of [
    [userName.toUpperCase(), "Username isn't available!"],
    ['no spaces', 'Invalid username'],
  ] as const) {
    await field(page, 'Username').fill(typed);
    await expect(page.getByText(verdict)).toBeVisible();
    await expect(button(page, 'Create Account')).toBeDisabled();
  }
  await field(page, 'Username').fill(`${userName}x`);
  await button(page, 'Create Account').click();
  await expect(page.getByRole('alert')).toContainText('Select your blood group.');
});

test('a forgotten password is reset by mail, and the link works once', async ({
  open,
  system,
  expectedErrors,
}) => {
  const { person } = await system.members.donor();
  const page = await open();
  await page.goto('/');
  await step.logIn(page, person, 'not my password');
  await expect(page.getByRole('alert')).toHaveText('Wrong username or password.');
  await link(page, 'Forgot Password').click();
  await expectTitle(page, 'Trouble logging in?');
  await field(page, 'Username').fill(person.userName);
  await button(page, 'Send Link').click();

  const reset = (await system.mail.waitFor(person.email, '/reset/')).link('/reset/');
  expectedErrors.push('/v1/pcc');
  await page.goto(reset);
  await field(page, 'Password').fill('India@123');
  await field(page, 'Re-type Password').fill('India@123');
  await button(page, 'Save password').click();
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/too easy to guess/);
  await step.setPassword(page, 'a new pass phrase', 'Your password has been changed');
  await expect(page).toHaveURL(/\/home\//);
  await page.goto(reset);
  await step.dismiss(page, 'This link no longer works');
});

test('a guesser is told how long to wait, and the member on the same Wi-Fi still logs in', async ({
  open,
  system,
  expectedErrors,
}) => {
  const { person } = await system.members.donor();
  const [own, guesser] = [await open(), await open()];
  await own.goto('/');
  await step.logIn(own, person);
  await expect(own).toHaveURL(/\/home\//);
  await own.close();

  const guess = { userName: person.userName, userPass: 'a guess' };
  await Promise.all(Array.from({ length: 8 }, () => new Client(system.url).send('login', guess)));
  expectedErrors.push('/v1/login');
  await guesser.goto('/');
  await step.logIn(guesser, person);
  await expect(guesser.getByRole('alert')).toHaveText(
    /^Too many tries\. You can try again in 1\d minutes\.$/,
  );
  await expect(guesser.getByText('To get in now')).toBeVisible();
  await expect(field(guesser, 'Username')).toHaveValue(person.userName);
  await switchLanguage(guesser, 'hi');
  await expect(guesser.getByRole('alert')).toContainText(/1\d मिनट में फिर कोशिश/);

  const later = await open();
  await later.context().addCookies(await own.context().cookies());
  await later.goto('/');
  await step.logIn(later, person);
  await expect(later).toHaveURL(/\/home\//);
});

test('the watcher outlasts a dropped network, and signs out when the session has ended', async ({
  open,
  system,
  expectedErrors,
}) => {
  const member = await system.members.donor();
  const page = await open(member);
  await page.clock.install();
  await page.goto('/requests');
  await expect(page.getByText('You have not asked for blood')).toBeVisible();
  await expect(page.getByText('Built by')).toBeVisible();

  const [checked] = await Promise.all([
    page.waitForResponse('**/v1/p-version'),
    page.clock.fastForward(TIMINGS.sessionCheck),
  ]);
  expect(checked.ok()).toBe(true);

  expectedErrors.push('ERR_FAILED', '401');
  await page.route('**/v1/p-version', (route) => route.abort(), { times: 1 });
  await Promise.all([
    page.waitForEvent('requestfailed', (it) => it.url().endsWith('p-version')),
    page.clock.fastForward(TIMINGS.sessionCheck),
  ]);
  expect(await page.evaluate(() => localStorage.uid)).toBe(member.uid);

  await member.call('logout');
  await page.clock.fastForward(TIMINGS.sessionCheck);
  await expect(page.getByText('Your session has ended')).toBeVisible();
  expect(await page.evaluate(() => localStorage.uid)).toBeUndefined();
  const [login] = await Promise.all([
    page.waitForRequest('**/v1/login'),
    step.logIn(page, member.person),
  ]);
  expect(atob(login.postDataJSON().dip)).toBe('127.0.0.1');
  await expect(page).toHaveURL('/requests');
});

test('logging out asks first, ends the session on the server and leaves no draft', async ({
  open,
  system,
}) => {
  const member = await system.members.donor();
  const page = await open(member);
  await page.goto(`/blood/request/${member.uid}`);
  await field(page, "Patient's name").fill(step.PATIENT.name);
  await button(page, 'Menu').click();
  await button(page, 'Logout').click();
  await button(page.getByRole('dialog'), 'Yes').click();
  await expectTitle(page, "Blood can't be manufactured");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect((await member.send('getMyAccount')).status).toBe(401);
});

test('the navigation and the home page’s buttons follow the role', async ({ open, system }) => {
  const both = ['Home', 'My requests', 'Donate'];
  for (const [member, links, buttons] of [
    [
      await system.members.donor(),
      [...both, 'Campaign', 'Profile', 'Awareness', 'Contact'],
      ['Join Us', 'Report Your Issue'],
    ],
    [
      await system.administrator(),
      [...both, 'Dashboard', 'Profile'],
      ['Technical Team', 'Report Issue'],
    ],
  ] as const) {
    const page = await open(member);
    await page.setViewportSize(DESKTOP);
    await page.goto('/');
    await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
      ...links,
      'Find Your Donor',
    ]);
    for (const name of buttons)
      await expect(link(page, name)).toHaveAttribute('href', new RegExp(member.uid));
  }
});

test('Hindi chosen before login is saved to the account, and follows it to another device', async ({
  open,
  system,
}) => {
  const member = await system.members.donor();
  const page = await open();
  await page.goto('/');
  await step.logIn(page, member.person, 'not yet');
  await expect(page.getByRole('alert')).toBeVisible();
  await switchLanguage(page, 'hi');
  await expect(page.getByRole('alert')).toHaveText('यूज़रनेम या पासवर्ड ग़लत है।');
  await field(page, 'पासवर्ड').fill(PASSWORD);
  await button(page, 'लॉग इन').click();
  await expect.poll(async () => (await member.call('getMyAccount')).language).toBe('hi');

  const other = await open(member);
  await other.goto('/requests');
  await expectTitle(other, 'मेरे अनुरोध');
  await expect(other.locator('html')).toHaveAttribute('lang', 'hi');
});
