import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

export interface Catalogue {
  [key: string]: string | Catalogue | undefined;
}

const TRANSLATION = /\/features\/(?<feature>[\w-]+)\/locales\/(?!en\.)[\w-]+\.json$/;

/** A misread health question harms someone, so these keys keep their English beside them. */
const HEALTH_QUESTIONS =
  /^(prescreen\.(lead|waits|asked|causes)|pledge\.health\.(clear|rested|restedBySex|unsure))\b/;

function textOf(path: string, own: Catalogue[string], english: string): string {
  // Translation tools write an empty text for one that is not translated yet.
  if (typeof own !== 'string' || own === '' || own === english) return english;
  return HEALTH_QUESTIONS.test(path) ? `${own} / ${english}` : own;
}

/** `path` is the feature's name, and then the keys that lead to this part of its catalogue. */
export function completed(path: string, translation: Catalogue, english: Catalogue): Catalogue {
  const filled = Object.entries(english).map(([key, original]): [string, Catalogue[string]] => {
    const own = translation[key];
    return typeof original === 'object'
      ? [key, completed(`${path}.${key}`, typeof own === 'object' ? own : {}, original)]
      : [key, original && textOf(`${path}.${key}`, own, original)];
  });
  // A language may have plural forms that English lacks.
  return { ...translation, ...Object.fromEntries(filled) };
}

/** Fills a translation's gaps with English as it is built, so that a page loads one language only. */
export function catalogues(): Plugin {
  const read = async (file: string): Promise<Catalogue> =>
    JSON.parse(await readFile(file, 'utf8')) as Catalogue;
  return {
    name: 'catalogues',
    enforce: 'pre',
    async load(id) {
      const feature = TRANSLATION.exec(id)?.groups?.feature;
      if (!feature) return undefined;
      const english = id.replace(/[^/]+$/, 'en.json');
      this.addWatchFile(english);
      return JSON.stringify(completed(feature, await read(id), await read(english)));
    },
  };
}
