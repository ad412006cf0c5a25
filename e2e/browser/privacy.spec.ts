import { readFile } from 'node:fs/promises';
import { NOTICE_VERSION } from '@veersetu/domain/privacy/limits';
import { SECOND } from '@veersetu/domain/time/durations';
import { PASSWORD } from '@veersetu/testing/members';
import { TOTP } from 'otpauth';
import { button, codeIn, field, logIn } from './support/steps';
import { expect, test } from './support/test';

test('an administrator agrees, adds a second factor, changes the password, takes a copy and erases the account', async ({
  open,
  system,
  expectedErrors,
}) => {
  const admin = await (await system.administrator()).completeProfile();
  // The last administrator may not leave.
  await system.administrator();
  const page = await open();
  await page.goto('/');
  await logIn(page, admin.person);
  await page.waitForURL('**/home/*');
  await button(page, 'I agree').click();
  await expect(page.getByText('How we use your details')).toBeHidden();

  await page.goto('/my-data');
  await button(page, 'Sign out').click();
  await expect(button(page, 'Sign out')).toBeHidden();
  expect((await admin.send('getMyAccount')).status).toBe(401);

  await button(page, 'Set up an app').click();
  await field(page, 'Your password').fill(PASSWORD);
  await button(page, 'Continue').click();
  const app = new TOTP({
    secret: (await page.locator('dialog code').innerText()).replace(/ /g, ''),
  });
  await field(page, 'Authenticator code').fill(app.generate());
  await button(page, 'Turn on').click();
  await expect(button(page, 'Turn off')).toBeVisible();

  const phone = await open();
  await phone.goto('/');
  await logIn(phone, admin.person);
  // A code is taken once, and the next one is good a little early.
  const timestamp = Date.now() + app.period * SECOND;
  await field(phone, 'Authenticator code').fill(app.generate({ timestamp }));
  await button(phone, 'Login').click();
  await phone.waitForURL('**/home/*');
  await phone.close();

  await button(page, 'Change password').click();
  await field(page, 'Current password').fill(PASSWORD);
  const choose = async (password: string) => {
    await field(page, 'New password').fill(password);
    await field(page, 'New password again').fill(password);
    await button(page, 'Save password').click();
  };
  expectedErrors.push('400');
  await choose('VeerSetu@2026');
  await expect(field(page, 'New password')).toHaveAccessibleDescription(/Do not build it from/);
  await choose('nine boats on a hill');
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await expect(button(page, 'Sign out')).toBeHidden();

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(JSON.parse(await readFile(await saved.path(), 'utf8'))).toMatchObject({
    account: { email: admin.email, consents: [{ version: NOTICE_VERSION }] },
  });

  // The page's check of its session may cross the erasure.
  expectedErrors.push('401');
  await button(page, 'Erase my account').click();
  await button(page, 'Mail me a code').click();
  await field(page, 'Code that we sent you').fill(
    codeIn(await system.mail.waitFor(admin.email, 'Type this code')),
  );
  await button(page, 'Erase everything').click();
  await expect(page.getByText('Your account is erased')).toBeVisible();
  const login = { userName: admin.person.userName, userPass: 'nine boats on a hill' };
  expect((await admin.call('login', login)).code).toBe('WRONG_CREDENTIALS');
});
