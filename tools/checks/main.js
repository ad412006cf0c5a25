// `npm test [-- STEP...]`: every step runs, whatever the earlier ones found, and the totals come last.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL } from '../setup/shell.js';
import { STEPS } from './steps.js';

const REPORTS = join(LOCAL, 'test-reports');

/**
 * @param {string} name
 * @param {import('./steps.js').Step} step
 */
function run(name, step) {
  console.log(`\n── ${name}`);
  const started = Date.now();
  const report = join(REPORTS, `${name}.json`);
  rmSync(report, { force: true });
  const { status, signal } = spawnSync(process.execPath, step.args(report), {
    stdio: 'inherit',
    env: { ...process.env, ...step.env?.(report) },
  });
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  const counted = existsSync(report) ? step.count?.(report) : undefined;
  const { passed = 0, failed = 0, skipped = 0 } = counted ?? {};
  const seconds = Math.round((Date.now() - started) / 1000);
  // A step that fails with no failed test, such as lint or a crashed runner, counts as one failure.
  return { name, passed, failed: Math.max(failed, status === 0 ? 0 : 1), skipped, seconds };
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}

mkdirSync(REPORTS, { recursive: true });
const results = Object.entries(STEPS)
  .filter(([name]) => asked.length === 0 || asked.includes(name))
  .map(([name, step]) => run(name, step));

console.log();
for (const { name, passed, failed, seconds } of results) {
  const tests = passed > 0 ? `  ${passed + failed} tests` : '';
  const outcome = failed > 0 ? 'FAILED' : 'ok';
  console.log(`${name.padEnd(10)} ${outcome.padEnd(6)} ${String(seconds).padStart(4)} s${tests}`);
}

/** @param {'passed' | 'failed' | 'skipped'} kind */
const total = (kind) => results.reduce((sum, result) => sum + result[kind], 0);
const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
console.log(`\n${total('passed')} passed, ${total('failed')} failed${skipped}`);
process.exitCode = total('failed') > 0 ? 1 : 0;
