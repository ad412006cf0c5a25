import { existsSync, readFileSync } from 'node:fs';
import { inEachLanguage, type Language } from '@veersetu/domain/languages/languages';
import { createInstance } from 'i18next';

export type Translate<Key extends string> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

/** The files of `locales/<name>`. A language that has none gets an empty catalogue. */
export const readCatalogues = <English>(name: string): Record<Language, Partial<English>> =>
  inEachLanguage((language) => {
    const file = new URL(`../locales/${name}/${language}.json`, import.meta.url);
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Partial<English>) : {};
  });

/** One feature's texts, in English where a language lacks one. A key that English lacks does not compile. */
export function defineTranslations<English>(
  name: string,
): (language: Language) => Translate<keyof English & string> {
  const catalogues = readCatalogues<Record<string, string>>(name);
  const i18next = createInstance();
  void i18next.init({
    resources: inEachLanguage((language) => ({ translation: catalogues[language] })),
    fallbackLng: 'en',
    returnEmptyString: false,
    initAsync: false,
    keySeparator: false,
    // The renderers escape.
    interpolation: { escapeValue: false },
  });
  return (lng) => (key: string, values) => i18next.t(key, { lng, replace: values });
}
