import type { Page } from '@playwright/test';
import { nextTown } from '@veersetu/testing/towns';
import * as step from './support/steps';
import { button, expectTitle, link, PATIENT } from './support/steps';
import { expect, test } from './support/test';
import { textIn } from './support/texts';

test('the shared link and an alert’s link show the need with no script, and nobody’s details', async ({
  browser,
  system,
}) => {
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const hospitalName = 'St <b>Ann</b> $& {{city}}';
  const rid = await requester.requestBlood({ hospitalName });
  const alert = new URL((await system.mail.waitFor(donor.email, `/ATD/${rid}`)).link('/ATD/'));
  await donor.call('accept', { rid });

  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const path of [`/need/${rid}`, alert.href, `/ATD${alert.search}`, `/ATD?r=${rid}`]) {
    await page.goto(path);
    await expectTitle(page, /^B\+ blood is needed in /);
    await expect(page.getByRole('main')).toContainText(hospitalName);
    await expect(page.getByRole('main')).toContainText('Needed by');
    expect(await page.content()).not.toMatch(new RegExp(`${PATIENT.name}|${donor.person.name}`));
  }
  await page.goto('/ATD?t=unknown');
  await expect(page.getByRole('main')).toHaveCount(0);

  await requester.call('cancelRequest', { rid });
  await page.context().addCookies([{ name: 'language', value: 'hi', url: system.url }]);
  await page.goto(`/need/${rid}`);
  await expectTitle(page, textIn('hi', 'need', 'ended.title'));
  await page.close();
});

const isKept = (page: Page) => page.evaluate(() => caches.has('pledge'));

/** Opens the app as its icon does, with no network. */
async function openOffline(page: Page) {
  const app = await page.context().newPage();
  await page.context().setOffline(true);
  await app.goto('/').catch(() => undefined);
  await page.context().setOffline(false);
  return app;
}

test('the app opens offline with the donor’s pledge, until the pledge or the sign-in ends', async ({
  open,
  system,
  expectedErrors,
}) => {
  expectedErrors.push('ERR_INTERNET_DISCONNECTED');
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await requester.requestBlood();
  const page = await open(donor);
  async function pledge() {
    await page.goto(`/ATD/${rid}`);
    await step.sayYes(page);
    await expect.poll(() => isKept(page)).toBe(true);
    await page.evaluate(() => navigator.serviceWorker.ready);
  }

  await pledge();
  const app = await openOffline(page);
  await expectTitle(app, PATIENT.hospital);
  await expect(app.getByText('Arrive by')).toBeVisible();
  await expect(link(app, `Call +91 ${PATIENT.phone}`)).toHaveAttribute('href', 'tel:+918123456789');
  await expect(app.getByText('may have changed since')).toBeVisible();
  if (process.env.SCREENSHOTS)
    await app.screenshot({ path: `${process.env.SCREENSHOTS}/offline.png` });
  await link(app, 'Try again').click();
  await expect(link(app, 'A family is expecting you')).toBeVisible();
  await app.close();

  await test.step('the donor withdraws', async () => {
    await link(page, 'I cannot come after all').click();
    await button(page, 'I cannot donate this time').click();
    await expectTitle(page, 'Thank you for telling us');
    expect(await isKept(page)).toBe(false);
  });

  await test.step('the family releases the donor', async () => {
    await pledge();
    const { pledges } = await requester.call('getRequest', { rid });
    await requester.call('markNotCome', { rid, id: pledges.at(-1)?.id ?? '' });
    await page.goto('/');
    await expect.poll(() => isKept(page)).toBe(false);
  });

  await test.step('the donor logs out', async () => {
    await donor.call('accept', { rid: await (await system.members.donor(town)).requestBlood() });
    await page.reload();
    await expect.poll(() => isKept(page)).toBe(true);
    await button(page, 'Menu').click();
    await button(page, 'Logout').click();
    await button(page, 'Yes').click();
    await expect(link(page, 'Become a donor')).toBeVisible();
    expect(await isKept(page)).toBe(false);
  });
});

test('a kept pledge that has lapsed is not shown, and a link’s pledge is never kept', async ({
  open,
  system,
  expectedErrors,
}) => {
  expectedErrors.push('ERR_INTERNET_DISCONNECTED');
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await requester.requestBlood();
  const relative = await open(await system.members.donor(nextTown()));
  await relative.goto((await system.mail.waitFor(donor.email, `/ATD/${rid}`)).link('/ATD/'));
  await step.sayYes(relative);
  await step.expectContact(relative);

  const page = await open(donor);
  await page.goto('/donor');
  await expect.poll(() => isKept(page)).toBe(true);
  expect(await isKept(relative)).toBe(false);

  const expires = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const cache = await caches.open('pledge');
    const [key] = await cache.keys();
    const kept = await cache.match(key!);
    const headers = { 'content-type': 'text/html', expires: new Date(0).toUTCString() };
    await cache.put(key!, new Response(kept!.body, { headers }));
    return kept!.headers.get('expires');
  });
  const { pledge } = await donor.call('getDonorStatus');
  const kept = new Date(expires ?? 0).getTime() - new Date(pledge?.arriveBy ?? 0).getTime();
  expect(Math.round(kept / 60_000)).toBe(120);
  await page.goto('about:blank');
  await expect((await openOffline(page)).getByText(PATIENT.hospital)).toHaveCount(0);
});
