import { somePerson } from '@veersetu/testing/members';
import * as step from './support/steps';
import { button, dismiss, expectTitle, field, link } from './support/steps';
import { expect, test } from './support/test';

test('a member signs in by the number in their profile, and joins the two accounts', async ({
  open,
  system,
  expectedErrors,
}) => {
  const member = await system.members.donor({ phone: '9833300001' });
  const page = await open();
  await page.goto('/');
  await link(page, 'Continue with mobile number').click();
  await field(page, 'Mobile number').fill('98333 00001');
  await button(page, 'Send me a code').click();
  await field(page, '6-digit code').fill(await system.texts.code('9833300001'));
  await button(page, 'Login').click();

  await link(page, 'Yes, join them').click();
  await field(page, 'Email address').fill(member.email);
  await button(page, 'Send me a code').click();
  await field(page, '6-digit code').fill(
    step.codeIn(await system.mail.waitFor(member.email, 'Type this code')),
  );
  // The address has an account, and the page's reads may cross the end of the one that goes.
  expectedErrors.push('409', '401');
  await button(page, 'Confirm').click();
  await button(page, 'Join the accounts').click();
  await dismiss(page, 'Your two accounts are now one');
  await page.waitForURL(`**/home/${member.uid}`);
  await page.goto(`/profile/${member.uid}`);
  await expect(step.fact(page, 'Mobile number')).toHaveText('+91 98333 00001');

  await member.call('updateProfile', { userMail: somePerson().email });
  await page.reload();
  await button(page, 'Cancel this change').click();
  await expect(button(page, 'Cancel this change')).toBeHidden();
  expect((await member.call('getMyAccount')).pendingEmail).toBeNull();
});

test('a suspended member with only a number is found in the console, writes to the team and erases the account', async ({
  open,
  system,
  expectedErrors,
}) => {
  const phone = '9833400002';
  const admin = await system.administrator();
  const page = await open();
  const logIn = async (nth: number) => {
    await page.goto('/login/code');
    await field(page, 'Mobile number').fill(phone);
    await button(page, 'Send me a code').click();
    await field(page, '6-digit code').fill(await system.texts.code(phone, nth));
    await button(page, 'Login').click();
  };
  await logIn(1);
  await button(page, 'No, I am new').click();
  await expectTitle(page, 'Complete your profile');
  await expect(field(page, 'Contact number')).toHaveValue(phone);
  await expect(field(page, 'Email address')).toBeHidden();

  expectedErrors.push('401', '403');
  const desk = await open(admin);
  await desk.goto(`/dash/${admin.uid}?tab=members`);
  await field(desk, 'Find a member').pressSequentially('98334');
  await expect(desk.getByRole('rowheader')).toHaveCount(1);
  await desk.getByRole('rowheader').getByRole('link').click();
  await expect(step.fact(desk, 'Logs in by SMS')).toHaveText('Mobile ending 0002');
  await button(desk, 'Suspend').click();
  await button(desk.getByRole('dialog'), 'Suspend').click();
  await expect(button(desk, 'End the suspension')).toBeVisible();
  await desk.goBack();
  await expect(field(desk, 'Find a member')).toHaveValue('98334');

  const visitor = await open();
  await visitor.goto('/contact/visitor');
  await field(visitor, 'First name').fill('Meena');
  await field(visitor, 'Last name').fill('Shah');
  await field(visitor, 'Contact number').fill(phone);
  await button(visitor, 'Send').click();
  await dismiss(visitor, 'Your message has been sent');

  await logIn(2);
  await expect(page.getByText('This account is suspended.')).toBeVisible();
  await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  await button(page, 'Erase my account').click();
  await button(page, 'Send me a code by SMS').click();
  await field(page, 'Code that we sent you').fill(await system.texts.code(phone, 3));
  await button(page, 'Erase everything').click();
  await expect(page.getByText('Your account is erased')).toBeVisible();
});
