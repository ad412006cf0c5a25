import type { Page } from '@playwright/test';
import { LANGUAGE_COOKIE } from '@veersetu/domain/languages/languages';
import { nextTown } from '@veersetu/testing/towns';
import { button, link } from './support/steps';
import { expect, test } from './support/test';
import { textIn } from './support/texts';

/** The languages of the catalogues, and the Indian scripts of the fonts, that the page has fetched. */
const fetchedBy = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const urls = performance.getEntriesByType('resource').map(({ name }) => name);
    const found = (part: RegExp) => [...new Set(urls.flatMap((url) => part.exec(url)?.[1] ?? []))];
    return {
      catalogues: found(/\/texts-\w+\/(\w+)\//),
      fonts: found(/(devanagari|tamil|telugu|bengali).*\.woff/),
    };
  });

test('a page fetches the catalogues and the font of its own language only', async ({
  open,
  system,
}) => {
  const fontsOf = { en: [], mr: ['devanagari'], ta: ['tamil'], te: ['telugu'], bn: ['bengali'] };
  for (const [language, fonts] of Object.entries(fontsOf)) {
    const page = await open();
    await page.context().addCookies([{ name: LANGUAGE_COOKIE, value: language, url: system.url }]);
    await page.addInitScript((it) => localStorage.setItem('language', it), language);
    await page.goto('/');
    await expect(link(page, textIn(language, 'common', 'askForBlood'))).toBeVisible();
    await expect.poll(() => fetchedBy(page)).toEqual({ catalogues: [language], fonts });
  }
});

test('a Tamil donor is alerted in Tamil, sees the health questions in English too, and English elsewhere', async ({
  open,
  system,
}) => {
  const town = nextTown();
  const [requester, donor] = [await system.members.donor(town), await system.members.donor(town)];
  await donor.call('setLanguage', { language: 'ta' });
  const rid = await requester.requestBlood();
  const alert = await system.mail.waitFor(donor.email, `/ATD/${rid}`);
  expect(alert.subject).toContain('தேவை');

  const page = await open(donor);
  await page.goto(alert.link('/ATD/'));
  await expect(button(page, textIn('ta', 'pledge', 'yes'))).toBeVisible();
  for (const [feature, key] of [
    ['prescreen', 'asked.hiv'],
    ['pledge', 'health.clear'],
  ] as const) {
    const both = `${textIn('ta', feature, key)} / ${textIn('en', feature, key)}`;
    await expect(page.getByText(both)).toBeVisible();
  }

  await page.goto('/circles');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ta');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    textIn('en', 'circles', 'title'),
  );
});
