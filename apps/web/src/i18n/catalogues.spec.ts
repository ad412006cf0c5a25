import { readdirSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { REASONS } from '@veersetu/contracts/reasons';

const FEATURES = new URL('../features/', import.meta.url);

function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

async function catalogue(feature: string, language: string): Promise<Map<string, string>> {
  return new Map(flatten((await import(`../features/${feature}/locales/${language}.ts`)).default));
}

const placeholders = (text = '') => [...new Set(text.match(/\{\{.+?\}\}/g))].sort();
const features = readdirSync(FEATURES).filter((feature) =>
  readdirSync(new URL(feature, FEATURES)).includes('locales'),
);

describe.each(features)('the texts of %s', (feature) => {
  it('are the same in Hindi as in English, with the same placeholders', async () => {
    const shape = async (language: string) =>
      Object.fromEntries(
        [...(await catalogue(feature, language))].map(([key, text]) => [key, placeholders(text)]),
      );
    expect(await shape('hi')).toEqual(await shape('en'));
  });

  it('are not left in English in the Hindi catalogue', async () => {
    const untranslated = [...(await catalogue(feature, 'hi'))].filter(([, text]) => {
      const words = text.replace(/\{\{.+?\}\}/g, '');
      return text === '' || (/[a-z]+ [a-z]+/.test(words) && !/\p{sc=Devanagari}/u.test(words));
    });
    expect(untranslated).toEqual([]);
  });
});

it('has words for every reason that the server can give for a field', async () => {
  const all = await Promise.all(features.map((feature) => catalogue(feature, 'en')));
  const missing = Object.keys(REASONS).filter((it) => !all.some((c) => c.has(`reasons.${it}`)));
  expect(missing).toEqual([]);
});
