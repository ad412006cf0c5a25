import type { Locator, Page } from '@playwright/test';
import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { nextTown } from '@veersetu/testing/towns';
import { inspect, switchLanguage, watchLoading } from './screens/inspect';
import * as step from './support/steps';
import { button, link } from './support/steps';
import { expect, test } from './support/test';
import { textIn } from './support/texts';

const SMALL_PHONE = { width: 360, height: 640 };

type Text = (feature: string, key: string) => string;

/** In each language the actions and the helpline show whole, uncovered, before any scrolling. */
async function expectTaskFirst(
  page: Page,
  name: string,
  path: string,
  actions: (text: Text) => Locator[],
) {
  const loaded = watchLoading(page);
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(path);
  // English comes last, so that the member's account is left in it.
  for (const language of LANGUAGES.toReversed()) {
    await switchLanguage(page, language);
    await loaded();
    const helpline = page.getByRole('main').locator('p > a[href^="tel:"]').first();
    for (const action of [...actions((feature, key) => textIn(language, feature, key)), helpline]) {
      await expect.soft(action, `${name} in ${language}`).toBeInViewport({ ratio: 1 });
      await action.click({ trial: true });
    }
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/first-${name}-${language}.png` });
    await inspect(page, `${name} ${language}`, { axe: true, sizes: [SMALL_PHONE] });
  }
}

test('a visitor’s urgent pages show their main action on a small phone, in every language', async ({
  open,
  system,
}) => {
  test.slow();
  const rid = await (await system.members.donor(nextTown())).requestBlood();
  const page = await open();
  await expectTaskFirst(page, 'landing', '/', (text) => [
    link(page, text('common', 'askForBlood')),
    link(page, text('common', 'becomeDonor')),
  ]);
  await expectTaskFirst(page, 'request', '/emergency', (text) => [
    button(page, text('request', 'emergency.continue')),
  ]);
  await expectTaskFirst(page, 'need', `/need/${rid}`, (text) => [
    link(page, text('need', 'offer.donate')),
  ]);
});

test('so do the family’s and the donor’s, before a yes and after it', async ({ open, system }) => {
  test.slow();
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  const rid = await requester.requestBlood();
  const [family, giver] = [await open(requester), await open(donor)];
  const alert = (await system.mail.waitFor(donor.email, `/ATD/${rid}`)).link('/ATD/');

  await expectTaskFirst(family, 'live', `/requests/${rid}`, (text) => [
    link(family, text('need', 'share.whatsApp')).first(),
  ]);
  await expectTaskFirst(giver, 'accept', alert, (text) => [
    button(giver, text('pledge', 'yes')),
    link(giver, text('pledge', 'no')),
  ]);
  await step.sayYes(giver);
  await step.expectContact(giver);
  await expectTaskFirst(giver, 'pledge', alert, (text) => [
    link(giver, text('common', 'call').replace('{{phone}}', `+91 ${step.PATIENT.phone}`)),
  ]);
  await expectTaskFirst(family, 'pledged', `/requests/${rid}`, (text) => [
    link(family, text('request', 'live.ring').replace('{{name}}', donor.person.name)),
  ]);
});
