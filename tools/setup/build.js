import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL, step } from './shell.js';

const STAMP = join(LOCAL, 'built.txt');
const SOURCES = ['apps', 'gateway', 'libs', 'services', 'package-lock.json', 'nx.json', '.swcrc'];
const NOT_BUILT_FROM = /^node_modules$|\.spec\.tsx?$|\.tsbuildinfo$|\.report\.json$/;

/**
 * A line for each source file, and one for each build output, so that a deleted one is noticed.
 * @param {string} path
 * @returns {string[]}
 */
function describe(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .flatMap((name) => (name === 'dist' ? [join(path, name)] : describe(join(path, name))));
}

/** @param {string[]} lines */
const digest = (lines) => createHash('sha256').update(lines.sort().join('\n')).digest('hex');

/** @param {string} line */
const isOutput = (line) => line.endsWith('/dist');

export const hasBeenBuilt = () => existsSync(STAMP) && existsSync('node_modules');

/**
 * Even with everything cached, Nx takes seconds to say so. File times answer in milliseconds.
 * @param {string} node
 */
export function buildIfStale(node) {
  const before = SOURCES.flatMap(describe);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digest(before)) return;
  rmSync(STAMP, { force: true });
  step('Building', [node, 'node_modules/.bin/nx', 'run-many', '--targets=build']);
  // A file that was edited during the build must still count as changed.
  const outputs = SOURCES.flatMap(describe).filter(isOutput);
  writeFileSync(STAMP, digest([...before.filter((line) => !isOutput(line)), ...outputs]));
}
