import type { Language } from '../languages/languages.js';

export type SiteName = Record<'en' | 'hi', string>;

/** The other languages write a name as English does. */
export const nameIn = (name: SiteName, language: Language): string =>
  language === 'hi' ? name.hi : name.en;

/** Texts are written with this name, and the operator's own is put in its place when they are shown. */
export const PRODUCT_NAME: SiteName = { en: 'VeerSetu', hi: 'वीरसेतु' };

export const SITE_LOGO_PATH = '/site-logo';

/** Not inside a longer word, which may be someone's username. */
const IN_TEXT = /\bVeerSetu\b|वीरसेतु/g;

export const renamed = (text: string, name: SiteName): string =>
  text.replace(IN_TEXT, (found) => (found === PRODUCT_NAME.en ? name.en : name.hi));

/** For a catalogue or a list of templates. */
export const renamedAll = <Texts>(texts: Texts, name: SiteName): Texts =>
  name.en === PRODUCT_NAME.en && name.hi === PRODUCT_NAME.hi
    ? texts
    : (JSON.parse(JSON.stringify(texts), (_, value: unknown) =>
        typeof value === 'string' ? renamed(value, name) : value,
      ) as Texts);
