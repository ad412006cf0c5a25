// `npm test [-- STEP...]`: every step runs, whatever the earlier ones found, and the totals come last.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL } from '../setup/shell.js';
import { STEPS } from './steps.js';

const REPORTS = join(LOCAL, 'test-reports');
/** The browser tests leave a core idle, so two steps run at once. Each prints when it ends. */
const AT_ONCE = 2;

/**
 * @param {string} name
 * @param {import('./steps.js').Step} step
 */
async function run(name, step) {
  const log = join(REPORTS, `${name}.log`);
  console.log(`Running ${name}, into ${log}`);
  const started = Date.now();
  const report = join(REPORTS, `${name}.json`);
  rmSync(report, { force: true });
  const output = openSync(log, 'w');
  const child = spawn(process.execPath, step.args(report), {
    stdio: ['ignore', output, output],
    env: { ...process.env, ...step.env?.(report) },
  });
  const [status, signal] = await once(child, 'exit');
  console.log(`\n── ${name}\n${readFileSync(log, 'utf8')}`);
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
const waiting = Object.entries(STEPS)
  .filter(([name]) => asked.length === 0 || asked.includes(name))
  .values();
/** @type {Awaited<ReturnType<typeof run>>[]} */
const results = [];
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    for (const [name, step] of waiting) results.push(await run(name, step));
  }),
);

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
