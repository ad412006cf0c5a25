import { readFileSync } from 'node:fs';

/** A text as its language's own catalogue has it. One that is not translated fails the test. */
export function textIn(language: string, feature: string, key: string): string {
  const file = `../../../apps/web/src/features/${feature}/locales/${language}.json`;
  const catalogue = JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
  const text = key.split('.').reduce((part, name) => part?.[name], catalogue);
  if (!text) throw new Error(`${feature}:${key} has no text in "${language}".`);
  return text;
}
