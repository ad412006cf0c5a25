import languages from './languages.json' with { type: 'json' };

export type Language = keyof typeof languages;

export const LANGUAGES = Object.keys(languages) as Language[];

/** Holds the language that a browser last showed. */
export const LANGUAGE_COOKIE = 'language';

/** In its own script, for the reader who cannot read the others. */
export const ownNameOf = (language: Language): string => languages[language].name;

/** With Latin digits, as on a doctor's slip and a phone's keys. */
export const localeOf = (language: Language): string => `${languages[language].locale}-u-nu-latn`;

/** Hindi says "शाम 6:30", not "6:30 pm". */
export const namesPartOfDay = (language: Language): boolean =>
  languages[language].clock === 'part of the day';

/** One value for each language. */
export const inEachLanguage = <Value>(
  valueIn: (language: Language) => Value,
): Record<Language, Value> =>
  Object.fromEntries(LANGUAGES.map((it) => [it, valueIn(it)])) as Record<Language, Value>;
