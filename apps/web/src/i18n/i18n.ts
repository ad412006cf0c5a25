import { LANGUAGE_COOKIE, type Language } from '@veersetu/domain/languages/languages';
import { renamedAll } from '@veersetu/domain/site/site-name';
import { createInstance, type BackendModule, type FlatNamespace, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { localStore } from '../app/local-store';
import { OFFERED_LANGUAGES, SITE_NAME } from '../app/site-brand';
import { LIMITS } from './limits';

// A browser fetches a font only when a page in its language uses it.
import.meta.glob('./fonts/*.css', { eager: true });

const LANGUAGE_KEY = 'language';

/** A feature's folder names its namespace. The build fills each file's gaps with English. */
const catalogues: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    fetch(`${import.meta.env.CATALOGUES as string}/${language}/${namespace}.json`)
      .then((reply) => (reply.ok ? reply.json() : Promise.reject(new Error(reply.statusText))))
      .then(
        (texts: ResourceKey) => done(null, renamedAll(texts, SITE_NAME)),
        (error: unknown) => done(String(error), false),
      );
  },
};

function noteLanguage(language: string): void {
  // Setting it lays the page out again, even when it is the same.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  // The gateway writes the next page's HTML in it.
  document.cookie = `${LANGUAGE_COOKIE}=${language}; Max-Age=31536000; Path=/; SameSite=Lax`;
}

export const asLanguage = (tag: string | undefined): Language | undefined =>
  OFFERED_LANGUAGES.find((language) => language === tag?.split('-')[0]);

export const i18n = createInstance().use(catalogues).use(initReactI18next);

export const currentLanguage = (): Language => asLanguage(i18n.language) ?? 'en';

export async function startI18n(): Promise<void> {
  i18n.on('languageChanged', noteLanguage);
  i18n.on('missingKey', (_, namespace, key) => console.error(`No text for ${namespace}:${key}`));
  await i18n.init({
    lng: [localStore.get(LANGUAGE_KEY), navigator.language].map(asLanguage).find(Boolean) ?? 'en',
    fallbackLng: false,
    ns: ['common'],
    defaultNS: 'common',
    initAsync: false,
    saveMissing: true,
    interpolation: { escapeValue: false, defaultVariables: { limits: LIMITS } },
  });
}

/** i18next carries on when a catalogue does not arrive, and would show its keys. */
export const hasTexts = (namespaces: string[], language = i18n.language): boolean =>
  namespaces.every((namespace) => i18n.hasResourceBundle(language, namespace));

const loadedNamespaces = (): FlatNamespace[] =>
  Object.keys(i18n.getDataByLanguage(i18n.language) ?? {}) as FlatNamespace[];

/** If its texts cannot be fetched, the page stays as it is, and the next one opens in it. */
export async function showLanguage(language: Language): Promise<void> {
  localStore.set(LANGUAGE_KEY, language);
  const needed = loadedNamespaces();
  const missing = needed.filter((namespace) => !hasTexts([namespace], language));
  if (missing.length > 0) await i18n.reloadResources([language], missing);
  if (hasTexts(needed, language)) await i18n.changeLanguage(language);
}

/** The text for a key that the server named, from whichever loaded catalogue has it. */
export function findText(key: string): string | undefined {
  const ns = loadedNamespaces();
  const translate = i18n.t as (key: string, options: object) => string;
  return i18n.exists(key, { ns }) ? translate(key, { ns }) : undefined;
}
