import type { Language } from '@veersetu/domain/accounts/person';
import { createInstance } from 'i18next';

export type Translate<Key extends string> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

const placeholdersOf = (text: string): string =>
  [...new Set(text.match(/\{\{\w+\}\}/g))].sort().join();

/**
 * One feature's texts in every language. A missing key does not compile, and a translation that
 * loses a placeholder stops the service from starting.
 */
export function defineTranslations<Key extends string>(resources: {
  en: Record<Key, string>;
  hi: Record<NoInfer<Key>, string>;
}): (language: Language) => Translate<Key> {
  for (const key of Object.keys(resources.en) as Key[]) {
    if (placeholdersOf(resources.en[key]) !== placeholdersOf(resources.hi[key])) {
      throw new Error(`The translations of the text "${key}" differ in their placeholders.`);
    }
  }
  const i18next = createInstance();
  void i18next.init({
    resources: { en: { translation: resources.en }, hi: { translation: resources.hi } },
    initAsync: false,
    keySeparator: false,
    // The renderers escape.
    interpolation: { escapeValue: false },
  });
  return (lng) => (key: string, values) => i18next.t(key, { lng, replace: values });
}
