import type { Language } from '../accounts/person.js';

export type SiteName = Record<Language, string>;

/** Texts are written with this name, and the operator's own is put in its place when they are shown. */
export const PRODUCT_NAME: SiteName = { en: 'VeerSetu', hi: 'वीरसेतु' };

export const SITE_LOGO_PATH = '/site-logo';

/** Not inside a longer word, which may be someone's username. */
const IN_TEXT = /\bVeerSetu\b|वीरसेतु/g;

export const renamed = (text: string, name: SiteName): string =>
  text.replace(IN_TEXT, (found) => (found === PRODUCT_NAME.en ? name.en : name.hi));

/** For a catalogue or a list of templates. */
export const renamedAll = <Texts>(texts: Texts, name: SiteName): Texts =>
  JSON.parse(JSON.stringify(texts), (_, value: unknown) =>
    typeof value === 'string' ? renamed(value, name) : value,
  ) as Texts;
