// Importing this lets Node load the workspace's TypeScript without a build. Jest's global set-up
// and most tests need it, because they run outside Jest's own resolver.
import { existsSync, readFileSync } from 'node:fs';
import { enableCompileCache, registerHooks } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const configFile = fileURLToPath(new URL('../.swcrc', import.meta.url));

enableCompileCache(fileURLToPath(new URL('../.local/compile-cache', import.meta.url)));

/** @param {string | undefined} url */
const isSource = (url) => /\.tsx?(\?|$)/.test(url ?? '') && !url?.includes('/node_modules/');

registerHooks({
  resolve(specifier, context, next) {
    if (specifier.startsWith('@veersetu/')) {
      return next(specifier, { ...context, conditions: ['@veersetu/source', 'node', 'import'] });
    }
    if (specifier.startsWith('.') && isSource(context.parentURL)) {
      const source = ['.ts', '.tsx']
        .map((extension) => specifier.replace(/\.js$/, '') + extension)
        .find((file) => existsSync(new URL(file, context.parentURL)));
      if (source) return next(source, context);
    }
    return next(specifier, context);
  },
  load(url, context, next) {
    if (!isSource(url)) return next(url, context);
    const filename = fileURLToPath(url);
    const options = { filename, configFile, sourceMaps: /** @type {const} */ ('inline') };
    const { code } = transformSync(readFileSync(filename, 'utf8'), options);
    return { format: 'module', source: code, shortCircuit: true };
  },
});
