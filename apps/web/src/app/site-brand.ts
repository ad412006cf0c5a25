import { LANGUAGES, type Language } from '@veersetu/domain/languages/languages';
import { PRODUCT_NAME, SITE_LOGO_PATH, type SiteName } from '@veersetu/domain/site/site-name';

const nameIn = (language: keyof SiteName): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="application-name"][lang="${language}"]`)
    ?.content ?? PRODUCT_NAME[language];

/** The gateway writes the operator's name and logo into the page, so they are here before any call. */
export const SITE_NAME: SiteName = { en: nameIn('en'), hi: nameIn('hi') };
export const HAS_OWN_LOGO = document.querySelector(`link[href="${SITE_LOGO_PATH}"]`) !== null;

const offered = document.querySelector<HTMLMetaElement>('meta[name="languages"]')?.content;
/** The development server's page names none. */
export const OFFERED_LANGUAGES = offered ? (offered.split(' ') as Language[]) : LANGUAGES;
