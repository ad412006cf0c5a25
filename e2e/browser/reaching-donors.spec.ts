import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { addGeneratedDonors } from '@veersetu/testing/generated-donors';
import { linkIn } from '@veersetu/testing/text-reader';
import { nextTown } from '@veersetu/testing/towns';
import { startPushBrowser } from '../api/support/push-browser';
import * as step from './support/steps';
import { button, choose, dismiss, expectTitle, field } from './support/steps';
import { expect, test } from './support/test';

/** Chromium would subscribe at its maker's push service. This gives it the test's own instead. */
function subscribeAt({ endpoint, ...keys }: { endpoint: string }) {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.subscribe = () => Promise.resolve(subscription as any);
}

test('the app can be installed, and an alert reaches it as a notification', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const [donor, requester] = [
    await system.members.donor(town),
    await system.members.newcomer(town),
  ];
  const [page, pushed] = [await open(donor), await startPushBrowser()];
  const chromium = await page.context().newCDPSession(page);
  const { product } = await chromium.send('Browser.getVersion');
  test.skip(
    product.startsWith('Headless'),
    'The headless shell installs no apps. Set CHROME_PATH.',
  );
  await page.addInitScript(subscribeAt, pushed.subscription);
  await page.goto('/donor');

  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(['in-incognito']);

  await page.context().grantPermissions([]);
  await button(page, 'Notify me on this device').click();
  await expect(page.getByText('Notifications are not allowed for this site')).toBeVisible();
  await page.context().grantPermissions(['notifications']);
  const registered = new Promise<string>((resolve) =>
    chromium.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await chromium.send('ServiceWorker.enable');
  await button(page, 'Notify me on this device').click();
  await expect(page.getByText('On for this device.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Alert me by email' }).uncheck();
  await button(page, 'Save how to reach me').click();
  await dismiss(page, 'We will reach you in these ways');

  // So soon that it rings at any hour.
  const rid = await requester.requestBlood({
    neededBy: new Date(Date.now() + 3 * HOUR).toISOString(),
  });
  await expect.poll(() => pushed.messages().length).toBe(1);
  await chromium.send('ServiceWorker.deliverPushMessage', {
    origin: system.url,
    registrationId: await registered,
    data: JSON.stringify(pushed.messages()[0]),
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map((it) => [
        it.title,
        it.data,
      ]),
    );
  await expect
    .poll(shown)
    .toEqual([[expect.stringContaining('needed at'), `${system.url}/ATD/${rid}`]]);

  await button(page, 'Turn off').click();
  await expect(page.getByRole('checkbox', { name: 'Alert me by email' })).toBeChecked();
});

test("a donor turns WhatsApp on and pledges on the catcher's page, and the family's SMS leads to them", async ({
  open,
  system,
  browser,
}) => {
  const town = nextTown();
  const donor = await (await system.members.byPhone(town)).completeProfile();
  const family = await system.members.byPhone(town);
  const page = await open(donor);
  await page.goto('/donor');
  await page.getByRole('checkbox', { name: 'Alert me on WhatsApp' }).check();
  await page.getByRole('checkbox', { name: 'Alert me by SMS' }).uncheck();
  await button(page, 'Save how to reach me').click();
  await dismiss(page, 'We will reach you in these ways');

  await family.requestBlood({ neededBy: new Date(Date.now() + 3 * HOUR).toISOString() });
  const phone = await browser.newPage();
  await phone.goto(system.texts.url);
  await phone.getByRole('link', { name: donor.person.phone }).click();
  for (const answer of ['Yes, I can donate', 'None applies', 'Within 1 hour'])
    await button(phone, answer).click();
  await expect(phone.getByText('Phone: +91 81234 56789')).toBeVisible();
  await phone.close();

  const request = await open(family);
  await request.goto(linkIn(await system.texts.waitFor(family.person.phone, 'will donate')));
  await expect(request.getByText(donor.person.name).first()).toBeVisible();
});

test('a donor and a patient are marked Oh, and meet across the country', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const donor = await system.members.donor({
    pincode: '781001',
    city: 'Guwahati',
    bloodGroup: 'O+',
  });
  const [veer, family] = [await open(donor), await open(await system.members.donor(town))];

  await veer.goto('/profile/me');
  await button(veer, 'Wrong? Correct it').click();
  await veer.getByRole('checkbox', { name: 'I have Bombay blood (Oh)' }).check();
  await button(veer, 'Save').click();
  await expect(veer.getByText('Bombay (Oh)', { exact: true })).toBeVisible();

  await family.goto('/blood/request/me');
  await step.fillRequest(family, town);
  const mark = family.getByRole('checkbox', { name: 'The patient has Bombay blood (Oh)' });
  await expect(mark).toBeHidden();
  await choose(family, 'O+');
  await mark.check();
  await button(family, 'Send the request').click();
  const rid = await step.expectRequestSent(family);

  await system.mail.waitFor(donor.email, `/ATD/${rid}`);
  await veer.goto(`/need/${rid}`);
  await expectTitle(veer, /^O\+ \(Oh\) blood is needed/);
  await expect(veer.getByText('Only Oh donors can give')).toBeVisible();
  await veer.goto(`/ATD/${rid}`);
  await step.sayYes(veer);
  await step.expectContact(veer);
});

test('a donor tells of their work, hours and past, and promises a part of the day to a hospital near work', async ({
  open,
  system,
}) => {
  const [home, work] = [nextTown(), nextTown()];
  const donor = await system.members.donor(home);
  const page = await open(donor);
  await page.goto('/donor');
  await button(page, 'Given before? Tell us how often').click();
  await field(page, 'How many times have you given in all?').fill('12');
  await page.getByLabel('In which year did you first give?').fill('2015');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByText('Donations since 2015: 12.')).toBeVisible();

  await page.getByLabel('I work or study in another area').check();
  await field(page, 'PIN code of that area').fill(work.pincode);
  await field(page, 'Days that you are there').selectOption('Every day');
  await field(page, 'There from').selectOption('6');
  await field(page, 'There until').selectOption('22');
  await choose(page, 'At any hour');
  await button(page, 'Save where and when').click();
  await dismiss(page, 'We will ask you at these hours and places');
  await page.reload();
  await expect(field(page, 'PIN code of that area')).toHaveValue(work.pincode);
  expect(await donor.call('getPreferences')).toMatchObject({
    askHours: { from: 0, until: 24 },
    secondPlace: { from: 6, until: 22, days: { length: 7 } },
  });

  const requester = await system.members.newcomer(work);
  const rid = await requester.requestBlood({
    neededBy: new Date(Date.now() + 2 * DAY).toISOString(),
  });
  const alert = await system.mail.waitFor(donor.email, `/ATD/${rid}`);
  await page.goto(alert.link('/ATD/'));
  await step.fitToGive(page).check();
  // At any hour one of the two is on offer.
  await page
    .getByRole('radio', { name: /^(This evening|Tomorrow morning|This morning)/ })
    .first()
    .check();
  await button(page, 'YES').click();
  await step.expectContact(page);
  const [pledge] = (await requester.call('getRequest', { rid })).pledges;
  expect(pledge!.arriveBy).toMatch(/T(04|13):30:00/);
});

test('the family is told in words that time is too short, and where to turn', async ({
  open,
  system,
}) => {
  const town = nextTown();
  // So many that even a call at night does not run out of them.
  await addGeneratedDonors(system.services, 300, town);
  const requester = await system.members.newcomer(town);
  const neededBy = new Date(Date.now() + 50 * MINUTE).toISOString();
  const page = await open(requester);
  const rid = await requester.requestBlood({ neededBy });
  await page.goto(`/requests/${rid}`);
  await expect(page.getByText('We are unlikely to find enough donors in time')).toBeVisible();
  await step.link(page, 'Blood centres near the hospital').click();
  await expect(page).toHaveURL(new RegExp(`pincode=${town.pincode}`));
  await requester.call('cancelRequest', { rid });
});
