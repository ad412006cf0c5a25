// `npm test [-- STEP... --NX-FLAG...]`. Nx runs the targets, and the totals of their reports come last.
import { spawnSync } from 'node:child_process';
import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, totalsOf } from './totals.js';

const DAILY = ['lint', 'format', 'typecheck', 'test', 'service', 'e2e'];
const RELEASE = [...DAILY, 'e2e-release', 'operator'];

/** @type {Record<string, string[]>} */
const STEPS = {
  ...Object.fromEntries(RELEASE.map((target) => [target, [target]])),
  types: ['typecheck'],
  'web-types': ['typecheck'],
  unit: ['test'],
  browser: ['e2e', 'e2e-release'],
};

/** Nx's record of its last run: each task, with its exit code and its times. */
const RUN = join(process.env.NX_CACHE_DIRECTORY ?? '.nx/cache', 'run.json');

const [tier, ...words] = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--'));
const steps = words.filter((word) => !flags.includes(word));
const unknown = steps.find((step) => !Object.hasOwn(STEPS, step));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}
const all = tier === 'test:release' ? RELEASE : DAILY;
const targets = steps.length > 0 ? steps.flatMap((step) => STEPS[step] ?? []) : all;

// Only a report that this run writes, or that Nx restores with a cached pass, may be counted.
for (const file of [RUN, ...globSync('node_modules/@veersetu/*/*.report.json')]) {
  rmSync(file, { force: true });
}

const { status, signal } = spawnSync(
  process.execPath,
  ['node_modules/.bin/nx', 'run-many', `--targets=${targets}`, '--output-style=static', ...flags],
  { stdio: 'inherit', env: { ...process.env, NX_LOAD_DOT_ENV_FILES: 'false' } },
);
if (signal) process.kill(process.pid, signal);

const { rows, passed, failed, skipped } = totalsOf(
  { tasks: readJson(RUN)?.tasks ?? [], status },
  // npm links each workspace under its name.
  ({ projectName, target }) => readJson(`node_modules/${projectName}/${target}.report.json`),
);
console.log(['', ...rows, ''].join('\n'));
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
