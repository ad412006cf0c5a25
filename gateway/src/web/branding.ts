import type { Site } from '@veersetu/directories/site';
import { renamed, renamedAll, SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The web app takes the name, the logo and the languages from the page's own tags, so the product's are never seen first. */
export function brandedPage(page: string, { name, logo, details }: Site): string {
  const named = renamed(page, { en: escaped(name.en), hi: escaped(name.hi) }).replace(
    '<meta name="languages" content=""',
    `<meta name="languages" content="${details.languages.join(' ')}"`,
  );
  if (!logo) return named;
  return named
    .replace(/(<link rel="(?:apple-touch-)?icon")[^>]*>/g, `$1 href="${SITE_LOGO_PATH}" />`)
    .replace(/<img src="[^"]*"( alt="[^"]*") width="\d+"/, `<img src="${SITE_LOGO_PATH}"$1`);
}

export function brandedManifest(manifest: object, { name, logo }: Site): object {
  return {
    ...renamedAll(manifest, name),
    ...(logo && { icons: [{ src: SITE_LOGO_PATH, sizes: 'any', type: logo.type }] }),
  };
}
