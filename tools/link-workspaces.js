// npm links the workspaces into node_modules in a clone, but not in an installed package. Importing
// this does the same for one process, so the package keeps the clone's layout and needs no bundler.
import { existsSync } from 'node:fs';
import { registerHooks } from 'node:module';

const PARENTS = ['libs/', 'services/', 'apps/', ''];

/** @type {Map<string, URL | undefined>} */
const folders = new Map();

/** @param {string} name */
function folderOf(name) {
  if (!folders.has(name)) {
    const candidates = PARENTS.map((it) => new URL(`../${it}${name}/dist/`, import.meta.url));
    folders.set(name, candidates.find(existsSync));
  }
  return folders.get(name);
}

registerHooks({
  resolve(specifier, context, next) {
    const [, name, path] = /^@veersetu\/([^/]+)\/(.+)$/.exec(specifier) ?? [];
    const folder = name && folderOf(name);
    return next(folder ? new URL(`${path}.js`, folder).href : specifier, context);
  },
});
