import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

export interface Catalogue {
  [key: string]: string | Catalogue | undefined;
}

const TRANSLATION = /\/features\/(?<feature>[\w-]+)\/locales\/(?!en\.)[\w-]+\.json$/;

/** A misread health question harms someone, so these keys keep their English beside them. */
const HEALTH_QUESTIONS: Partial<Record<string, string[]>> = {
  prescreen: ['lead', 'waits', 'asked', 'causes'],
  pledge: ['health'],
};

/** Translation tools write an empty text for one that is not translated yet. */
function withEnglishFor(translation: Catalogue, english: Catalogue): Catalogue {
  const filled = Object.entries(english).map(([key, original]): [string, Catalogue[string]] => {
    const own = translation[key];
    if (typeof original !== 'object') return [key, own === '' ? original : (own ?? original)];
    return [key, withEnglishFor(typeof own === 'object' ? own : {}, original)];
  });
  // A language may have plural forms that English lacks.
  return { ...translation, ...Object.fromEntries(filled) };
}

export function completed(feature: string, translation: Catalogue, english: Catalogue): Catalogue {
  const kept = HEALTH_QUESTIONS[feature];
  return {
    ...withEnglishFor(translation, english),
    ...(kept && { inEnglish: Object.fromEntries(kept.map((key) => [key, english[key]])) }),
  };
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
