import type { Language } from '@veersetu/domain/accounts/person';

type Values = Record<string, string | number>;

/** A text of fixed wording, as carriers and WhatsApp want it registered before it is sent. */
export interface ShortTextDefinition extends Record<Language, string> {
  /** Operators map it to their provider's template ids, so it must never change. */
  name: string;
}

export interface ShortText {
  definition: ShortTextDefinition;
  /** By language, since a provider may have the text in English alone. */
  values: (language: Language) => Values;
}

type Fill = ((values?: Values | ShortText['values']) => ShortText) & {
  definition: ShortTextDefinition;
};

/** A feature's texts for SMS and WhatsApp. Each becomes a function that takes its variables. */
export function defineShortTexts<Name extends string>(
  texts: Record<Name, Record<Language, string>>,
): Record<Name, Fill> {
  const entries = Object.entries<Record<Language, string>>(texts).map(
    ([name, wording]): [string, Fill] => {
      const definition = { name, ...wording };
      const fill = (values: Values | ShortText['values'] = {}): ShortText => ({
        definition,
        values: typeof values === 'function' ? values : () => values,
      });
      return [name, Object.assign(fill, { definition })];
    },
  );
  return Object.fromEntries(entries) as Record<Name, Fill>;
}
