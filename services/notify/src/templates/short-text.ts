import type { PaidChannel, SpendingPurpose } from '@veersetu/contracts/calls/text-channels';
import { LANGUAGES, type Language } from '@veersetu/domain/languages/languages';
import type { SiteName } from '@veersetu/domain/site/site-name';
import type english from '../locales/short-texts/en.json';
import { readCatalogues } from './translations.js';

type Catalogue = typeof english;
type Values = Record<string, string | number>;

interface Handling {
  /** Decides its share of the daily budget. Left out, it is `awaited`. */
  purpose?: SpendingPurpose;
  /** Left out, it is registered for both. */
  only?: PaidChannel;
  /** WhatsApp shows a yes and a no under it. */
  buttons?: true;
}

/** A text of fixed wording, as carriers and WhatsApp want it registered before it is sent. */
export interface ShortTextDefinition extends Handling {
  /** Operators map it to their provider's template ids, so it must never change. */
  name: string;
  /** In the languages that it has been translated into. */
  wording: { en: string } & Partial<Record<Language, string>>;
}

export interface ShortText {
  definition: ShortTextDefinition;
  /** The operator's name, which stands in the wording for the product's. */
  sender?: SiteName;
  /** By language, since a provider may have the text in English alone. */
  values: (language: Language) => Values;
}

type Fill = ((values?: Values | ShortText['values']) => ShortText) & {
  definition: ShortTextDefinition;
};

const catalogues = readCatalogues<Record<string, Partial<Record<string, string>>>>('short-texts');

function wordingOf(feature: string, name: string): ShortTextDefinition['wording'] {
  const translated = LANGUAGES.flatMap((language) => {
    const text = catalogues[language][feature]?.[name];
    return text ? [[language, text]] : [];
  });
  return Object.fromEntries(translated) as ShortTextDefinition['wording'];
}

/** The text in this language, or in English if it has not been translated. */
export function wordingIn(
  { wording }: ShortTextDefinition,
  wanted: Language,
): { language: Language; text: string } {
  const text = wording[wanted];
  return text ? { language: wanted, text } : { language: 'en', text: wording.en };
}

/** A feature's texts in `locales/short-texts`. Each becomes a function that takes its variables. */
export function defineShortTexts<Feature extends keyof Catalogue>(
  feature: Feature,
  handling: Partial<Record<keyof Catalogue[Feature], Handling>> = {},
): Record<keyof Catalogue[Feature], Fill> {
  const entries = Object.keys(catalogues.en[feature] ?? {}).map((name): [string, Fill] => {
    const own: Handling | undefined = handling[name as keyof Catalogue[Feature]];
    const definition = { name, wording: wordingOf(feature, name), ...own };
    const fill = (values: Values | ShortText['values'] = {}): ShortText => ({
      definition,
      values: typeof values === 'function' ? values : () => values,
    });
    return [name, Object.assign(fill, { definition })];
  });
  return Object.fromEntries(entries) as Record<keyof Catalogue[Feature], Fill>;
}

const VARIABLE = /\{\{(\w+)\}\}/g;

/** In the order in which they stand. */
export const variablesOf = (wording: string): string[] =>
  [...wording.matchAll(VARIABLE)].map(([, name = '']) => name);

/** In one pass, so that what a member typed is never read as a variable. */
export function fillVariables(
  wording: string,
  valueOf: (name: string, index: number) => string,
): string {
  let index = 0;
  return wording.replace(VARIABLE, (_, name: string) => valueOf(name, index++));
}
