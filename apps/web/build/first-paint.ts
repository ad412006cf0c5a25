import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FirstPaint } from '@veersetu/contracts/first-paint';
import { runnerImport, type Plugin } from 'vite';
import type { PATHS } from '../src/app/paths.ts';
import type { Screen } from '../src/app/screen.ts';

const SOURCES = join(import.meta.dirname, '../src');

/** The screens on which people arrive in a hurry, each with its module. */
const ARRIVALS: Record<keyof FirstPaint['screens'], string> = {
  login: 'auth/login-page.tsx',
  need: 'need/need-page.tsx',
  accept: 'pledge/accept-page.tsx',
};

/** Writes `first-paint.json`, from which the gateway makes the HTML of those screens. */
export function firstPaint(catalogues: string): Plugin {
  const load = async <Module>(file: string): Promise<Module> =>
    (await runnerImport<Module>(join(SOURCES, file))).module;
  return {
    name: 'first-paint',
    async generateBundle(_, bundle) {
      const { SCREENS } = await load<{ SCREENS: Screen[] }>('app/screens.ts');
      const paths = (await load<{ PATHS: typeof PATHS }>('app/paths.ts')).PATHS;
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');

      const screenOf = (name: keyof typeof ARRIVALS): FirstPaint['screens']['need'] => {
        const module = join(SOURCES, 'features', ARRIVALS[name]);
        const own = chunks.find(({ moduleIds }) => moduleIds.includes(module));
        const screen = SCREENS.find(({ path }) => path === paths[name]);
        if (!own || !screen) return this.error(`There is no screen "${name}" in ${module}.`);
        const needed = new Set([own]);
        for (const { imports } of needed)
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
        const scripts = [...needed].filter(({ isEntry }) => !isEntry).map((it) => it.fileName);
        return { scripts, texts: screen.texts };
      };

      const description: FirstPaint = {
        catalogues,
        need: readFileSync(join(SOURCES, 'features/need/first-paint.html'), 'utf8'),
        screens: { login: screenOf('login'), need: screenOf('need'), accept: screenOf('accept') },
      };
      const source = JSON.stringify(description);
      this.emitFile({ type: 'asset', fileName: 'first-paint.json', source });
    },
  };
}
