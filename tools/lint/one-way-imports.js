import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/** @typedef {Map<string, Set<string>>} FolderGraph For each folder of a `src`, those that it imports. */

/** @type {Map<string, FolderGraph>} */
const graphs = new Map();

/**
 * The first folder under `src`, or '' for a file that lies in `src` itself.
 * @param {string} file Its path from `src`.
 */
const folderOf = (file) => (file.includes(sep) ? file.slice(0, file.indexOf(sep)) : '');

/**
 * @param {string} file
 * @param {string} specifier
 */
const importedFolder = (file, specifier) =>
  specifier.startsWith('.') ? folderOf(join(dirname(file), specifier)) : '';

/** @param {string} src */
function readGraph(src) {
  /** @type {FolderGraph} */
  const graph = new Map();
  for (const file of globSync('*/**/*.{ts,tsx}', { cwd: src, exclude: ['**/*.spec.*'] })) {
    const imported = graph.get(folderOf(file)) ?? new Set();
    const { importedFiles } = ts.preProcessFile(readFileSync(join(src, file), 'utf8'));
    for (const { fileName } of importedFiles) imported.add(importedFolder(file, fileName));
    graph.set(folderOf(file), imported);
  }
  return graph;
}

/**
 * The shortest chain of imports from one folder to another, if there is one.
 * @param {FolderGraph} graph
 * @param {string} from
 * @param {string} to
 */
function chainOf(graph, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [folder, chain] of chains) {
    for (const next of graph.get(folder) ?? []) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return chains.get(to);
}

/** @type {import('eslint').Rule.RuleModule} */
export const oneWayImports = {
  meta: {
    type: 'problem',
    messages: { cycle: 'Imports between folders run one way, but this closes a cycle: {{cycle}}.' },
  },
  create(context) {
    const src = context.filename.slice(0, context.filename.lastIndexOf(`${sep}src${sep}`) + 4);
    const file = relative(src, context.filename);
    const own = folderOf(file);
    const graph = graphs.get(src) ?? readGraph(src);
    graphs.set(src, graph);
    return {
      ImportDeclaration({ source }) {
        const other = importedFolder(file, String(source.value));
        const back = own && other && other !== own && chainOf(graph, other, own);
        if (!back) return;
        const cycle = [own, ...back].join(' → ');
        context.report({ node: source, messageId: 'cycle', data: { cycle } });
      },
    };
  },
};
