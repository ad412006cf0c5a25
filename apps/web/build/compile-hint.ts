import type { Plugin } from 'vite';

/**
 * Has Chrome compile the core script on another thread while it downloads, and not piece by piece
 * as it runs. V8 heeds the comment only on the first line, so this comes after Vite's own additions.
 */
export function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry)
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
