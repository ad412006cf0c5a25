import type { Language } from '@veersetu/domain/languages/languages';
import { PRODUCT_NAME, renamed } from '@veersetu/domain/site/site-name';
import { fillVariables, variablesOf, wordingIn, type ShortText } from '../templates/short-text.js';
import { usesBlank, type Blank, type Provider } from './sms.settings.js';

export type SmsValues = Record<Exclude<Blank, 'id' | 'phone'>, string>;

/** Carriers allow 40 characters, and once allowed 30. A hospital at 30 keeps an alert within one segment. */
const LONGEST = { typed: 40, hospital: 30, original: 30 };

const SEGMENT = { plain: { single: 160, joined: 153 }, unicode: { single: 70, joined: 67 } };

/** The signs that count twice in an SMS's own alphabet are left out, and so count as Unicode. */
const PLAIN = /^[\n -Z_a-z]*$/;

export function segmentsOf(text: string): number {
  const { single, joined } = PLAIN.test(text) ? SEGMENT.plain : SEGMENT.unicode;
  return text.length <= single ? 1 : Math.ceil(text.length / joined);
}

/** The type under which a variable is registered on a DLT portal. */
export const dltTypeOf = (variable: string): 'url' | 'numeric' | 'alphanumeric' =>
  variable === 'link' ? 'url' : ['code', 'phone'].includes(variable) ? 'numeric' : 'alphanumeric';

// A narrow space, which Intl puts before "pm", would turn a whole message into Unicode.
const cut = (text: string, length: number): string =>
  Array.from(text.replace(/\s/g, ' ')).slice(0, length).join('').trim();

/** A DLT variable may hold no signs, so "O+" becomes "O positive". */
function withoutSigns(variable: string, text: string): string {
  const spelled =
    variable === 'blood' ? text.replace('+', ' positive').replace('-', ' negative') : text;
  return cut(
    spelled.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim(),
    variable === 'hospital' ? LONGEST.hospital : LONGEST.typed,
  );
}

type Style = 'original' | 'typed';

function compose(
  { definition, values, sender = PRODUCT_NAME }: ShortText,
  wanted: Language,
  style: Style,
  ids?: Provider['templateIds'],
): SmsValues {
  const { language, text } = wordingIn(definition, ids && !ids[wanted] ? 'en' : wanted);
  const templateId = ids?.[language] ?? '';
  // An Indian script may fail a typed variable's check, so only the fixed wording is translated.
  const given = values(style === 'typed' ? 'en' : language);
  const valueOf = (variable: string): string => {
    const value = String(given[variable] ?? '');
    if (variable === 'link') return value;
    return style === 'typed' ? withoutSigns(variable, value) : cut(value, LONGEST.original);
  };
  const wording = renamed(text, sender);
  const [var1 = '', var2 = '', var3 = ''] = variablesOf(wording).map(valueOf);
  return {
    ...{ templateId, language, text: fillVariables(wording, valueOf), var1, var2, var3 },
    ...{
      blood: valueOf('blood'),
      hospital: valueOf('hospital'),
      time: valueOf('time'),
      link: valueOf('link'),
    },
  };
}

const takesAnyText = ({ body, templateIds, templates }: Provider): boolean =>
  usesBlank(body, 'text') && !templateIds && !templates;

export const carries = (provider: Provider, name: string): boolean =>
  takesAnyText(provider) || provider.templates?.[name] !== undefined;

/** What goes into the provider's blanks. Null if it has no template for this notice. */
export function composeSms(
  provider: Provider,
  short: ShortText,
  originalAlert: ShortText | undefined,
  wanted: Language,
): SmsValues | null {
  const ids = provider.templates?.[short.definition.name];
  if (ids) return compose(short, wanted, 'typed', ids);
  // A carrier may match a text by its wording, and drops one that was never registered.
  const language = provider.templateIds || provider.languages.includes(wanted) ? wanted : 'en';
  if (!takesAnyText(provider)) {
    const hasOriginal = provider.templateIds !== undefined || provider.templates === undefined;
    return originalAlert && hasOriginal
      ? compose(originalAlert, language, 'original', provider.templateIds)
      : null;
  }
  const plain = compose(short, language, 'typed');
  if (!originalAlert) return plain;
  // Free text has no limit on variables, so the alert keeps its deadline where that costs no segment.
  const values: ShortText['values'] = (it) => ({ ...originalAlert.values(it), link: plain.link });
  const withDeadline = compose(
    { ...originalAlert, values, sender: short.sender },
    language,
    'original',
  );
  return segmentsOf(withDeadline.text) > segmentsOf(plain.text)
    ? { ...withDeadline, text: plain.text }
    : withDeadline;
}

/** A text as a DLT portal takes it. */
export const dltTemplateOf = (wording: string): string =>
  fillVariables(wording, (variable) => `{#${dltTypeOf(variable)}#}`);
