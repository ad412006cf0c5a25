import type { PaidChannel, SpendingPurpose } from '@veersetu/contracts/calls/text-channels';
import type { Language } from '@veersetu/domain/accounts/person';
import type { SiteName } from '@veersetu/domain/site/site-name';

type Values = Record<string, string | number>;

interface Wording extends Record<Language, string> {
  /** Decides its share of the daily budget. Left out, it is `awaited`. */
  purpose?: SpendingPurpose;
  /** Left out, it is registered for both. */
  only?: PaidChannel;
  /** WhatsApp's quick replies: yes, then no. */
  buttons?: Record<Language, [yes: string, no: string]>;
}

/** A text of fixed wording, as carriers and WhatsApp want it registered before it is sent. */
export interface ShortTextDefinition extends Wording {
  /** Operators map it to their provider's template ids, so it must never change. */
  name: string;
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

/** A feature's texts for SMS and WhatsApp. Each becomes a function that takes its variables. */
export function defineShortTexts<Name extends string>(
  texts: Record<Name, Wording>,
): Record<Name, Fill> {
  const entries = Object.entries<Wording>(texts).map(([name, wording]): [string, Fill] => {
    const definition = { name, ...wording };
    const fill = (values: Values | ShortText['values'] = {}): ShortText => ({
      definition,
      values: typeof values === 'function' ? values : () => values,
    });
    return [name, Object.assign(fill, { definition })];
  });
  return Object.fromEntries(entries) as Record<Name, Fill>;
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
