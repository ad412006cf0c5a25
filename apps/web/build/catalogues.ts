import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Plugin } from 'vite';

export interface Catalogue {
  [key: string]: string | Catalogue | undefined;
}

const FEATURES = join(import.meta.dirname, '../src/features');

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

function read(feature: string, language: string): Catalogue | undefined {
  const file = join(FEATURES, feature, 'locales', `${language}.json`);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Catalogue) : undefined;
}

/** By `LANGUAGE/FEATURE.json`. English fills the gaps here, so that a page loads one language only. */
function servedFiles(): Map<string, string> {
  const files = new Map<string, string>();
  const languages = readdirSync(join(FEATURES, 'common/locales')).map((file) => parse(file).name);
  for (const feature of readdirSync(FEATURES)) {
    const english = read(feature, 'en');
    if (!english) continue;
    for (const language of languages) {
      const own = language === 'en' ? undefined : read(feature, language);
      const texts = own ? completed(feature, own, english) : english;
      files.set(`${language}/${feature}.json`, JSON.stringify(texts));
    }
  }
  return files;
}

/** One hash names them all, so that the app needs no table of their names. */
export function cataloguesFolder(): string {
  const hash = createHash('sha256').update(JSON.stringify([...servedFiles()]));
  return `assets/texts-${hash.digest('hex').slice(0, 10)}`;
}

/** Puts the catalogues in `folder`, and tells the app where that is. */
export function catalogues(folder: string): Plugin {
  return {
    name: 'catalogues',
    config: () => ({ define: { 'import.meta.env.CATALOGUES': JSON.stringify(`/${folder}`) } }),
    configureServer({ middlewares, watcher, hot }) {
      watcher.on(
        'change',
        (file) => file.includes('/locales/') && hot.send({ type: 'full-reload' }),
      );
      middlewares.use(`/${folder}`, ({ url = '' }, response) => {
        response.setHeader('content-type', 'application/json').end(servedFiles().get(url.slice(1)));
      });
    },
    generateBundle() {
      for (const [name, source] of servedFiles())
        this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    },
  };
}
