import { somePerson } from '@veersetu/testing/members';
import { nextTown } from '@veersetu/testing/towns';
import * as step from './support/steps';
import { button, expectTitle, field, link } from './support/steps';
import { expect, test } from './support/test';

test('a visitor’s emergency request goes out with a mailed code, though the phone reloads the page', async ({
  open,
  system,
  expectedErrors,
}) => {
  const town = nextTown();
  const donor = await system.members.donor(town);
  const { email } = somePerson();
  const page = await open();

  await page.goto('/');
  await link(page, 'Ask for blood').click();
  await step.fillShortRequest(page, town);
  await button(page, 'Continue').click();
  await button(page, 'Use another number, or email').click();
  await step.askForMailedCode(page, email);
  await expect(page.getByText(`We have mailed a code to ${email}`)).toBeVisible();
  const code = step.codeIn(await system.mail.waitFor(email, ''));

  await page.reload();
  expectedErrors.push('/v4/sessions');
  await field(page, '6-digit code').fill(code === '000000' ? '111111' : '000000');
  await button(page, 'Send the request').click();
  await expect(field(page, '6-digit code')).toHaveAccessibleDescription(/wrong or has expired/);
  await field(page, '6-digit code').fill(code);
  await button(page, 'Send the request').click();

  const rid = await step.expectRequestSent(page);
  await system.mail.waitFor(donor.email, `/ATD/${rid}`);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(step.PATIENT.name);
});

test('a stranger goes from a shared link through sign-up and the profile to YES', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const requester = await system.members.donor(town);
  const rid = await requester.requestBlood();
  const family = await open(requester);
  await family.goto(`/requests/${rid}`);
  const whatsApp = new URL(
    (await link(family, 'Share on WhatsApp').first().getAttribute('href')) ?? '',
  );
  const shared = /http\S+/.exec(whatsApp.searchParams.get('text') ?? '')?.[0] ?? '';

  const stranger = somePerson(town);
  const page = await open();
  await page.goto(shared);
  await expectTitle(page, `B+ blood is needed in ${town.city}`);
  expect(await page.content()).not.toMatch(/Test Patient|81234/);
  await link(page, 'I already have an account').click();
  await link(page, 'Create Account').click();
  await step.signUp(page, stranger);

  const fromMail = await page.context().newPage();
  await page.close();
  await fromMail.goto((await system.mail.waitFor(stranger.email, '/reset/')).link('/reset/'));
  await step.setPassword(fromMail);
  await step.completeProfile(fromMail, stranger);
  await expect(fromMail).toHaveURL(`/ATD/${rid}`);
  await step.sayYes(fromMail);
  await step.expectContact(fromMail);

  await requester.call('cancelRequest', { rid });
  await fromMail.goto(shared);
  await expectTitle(fromMail, 'This blood is no longer needed');
});

test('an account made by a code is asked for its blood group on the way to YES', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const rid = await (await system.members.donor(town)).requestBlood();
  const person = somePerson(town);
  const page = await open();

  await page.goto(`/ATD/${rid}`);
  await step.dismiss(page, 'Please log in');
  await link(page, 'Log in with a code').click();
  await step.askForMailedCode(page, person.email);
  await field(page, '6-digit code').fill(step.codeIn(await system.mail.waitFor(person.email, '')));
  await button(page, 'Login').click();
  await step.choose(page, 'B+');
  await step.completeProfile(page, person);
  await step.sayYes(page);
  await step.expectContact(page);
});

test('the nearest blood centres need only a pincode, and say to call first', async ({ open }) => {
  const page = await open();
  await page.goto('/');
  await link(page, 'Find a blood centre').click();
  await field(page, 'PIN code').fill('७४४ १०४');
  await button(page, 'Search').click();
  const results = page.getByRole('region', { name: 'Blood centres near 744104' });
  await expect(results).toContainText(/Call first\. This list dates from April 2025/);
  await expect(results.getByRole('listitem').first()).toContainText('Port Blair');

  // The tests share one system, which has a list. e2e/operator checks this reply of a new one.
  await page.route('**/v4/centre-list', (route) => route.fulfill({ json: { source: 'none' } }));
  await page.reload();
  await expect(link(page, 'Open e-RaktKosh')).toHaveAttribute('href', /eraktkosh\.mohfw\.gov\.in/);
  await expect(page.getByText('import centres FILE_OR_URL')).toBeVisible();
});
