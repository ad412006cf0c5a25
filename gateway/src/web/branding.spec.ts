import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { siteFile } from '@veersetu/contracts/calls/site';
import { Site } from '@veersetu/directories/site';
import { LANGUAGES } from '@veersetu/domain/languages/languages';
import { brandedPage } from './branding.js';

const page = readFileSync(new URL('../../../apps/web/index.html', import.meta.url), 'utf8');

test("the page keeps nothing of the product's name and logo where the operator has their own", () => {
  const logo = { type: 'image/png', bytes: Buffer.alloc(0) };
  const branded = brandedPage(page, new Site(siteFile.parse({ name: 'Give & Live' }), logo));

  expect(branded).toContain('lang="hi" content="Give &#38; Live"');
  expect(branded).not.toMatch(/VeerSetu|वीरसेतु|logo\.svg|icon-192/);
  expect(brandedPage(page, new Site())).toBe(
    page.replace('content=""', `content="${LANGUAGES.join(' ')}"`),
  );
});

test('the page names the languages that the operator offers, and English is always one', () => {
  const offering = (languages: string[]) =>
    brandedPage(page, new Site(siteFile.parse({ languages })));
  expect(offering(['ta', 'ta'])).toContain('name="languages" content="en ta"');
  expect(offering(['bn', 'en'])).toContain('name="languages" content="bn en"');
  expect(() => offering(['tamil'])).toThrow(/expected one of/);
});
