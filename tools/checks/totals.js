import { readFileSync } from 'node:fs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Totals */
/**
 * @typedef {object} Task As Nx records it.
 * @property {string} projectName
 * @property {string} target
 * @property {number} status
 * @property {string} cacheStatus
 * @property {string} startTime
 * @property {string} endTime
 */
/** @typedef {Record<`num${'Passed' | 'Failed' | 'Pending' | 'Todo'}Tests` | 'numRuntimeErrorTestSuites', number>} JestReport */
/** @typedef {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} PlaywrightReport */
/** @typedef {JestReport | PlaywrightReport | undefined} Report */

const WITHOUT_TESTS = ['build', 'lint', 'format', 'typecheck'];

/**
 * Undefined for a file that is missing, or that a crash has cut short.
 * @param {string} file
 */
export function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * @param {Report} report
 * @returns {Totals}
 */
function count(report) {
  if (!report) return { passed: 0, failed: 0, skipped: 0 };
  if ('stats' in report) {
    const { expected, unexpected, flaky, skipped } = report.stats;
    return { passed: expected, failed: unexpected + flaky, skipped };
  }
  return {
    passed: report.numPassedTests,
    // A file that could not even load has no tests to count, and must not look like a success.
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report.numPendingTests + report.numTodoTests,
  };
}

/**
 * @param {Totals[]} parts
 * @returns {Totals}
 */
function sum(parts) {
  /** @param {keyof Totals} kind */
  const total = (kind) => parts.reduce((sofar, part) => sofar + part[kind], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

/**
 * @param {string} target
 * @param {(Task & Totals)[]} tasks
 */
function rowOf(target, tasks) {
  const { passed, failed } = sum(tasks);
  const ran = tasks.filter(({ cacheStatus }) => cacheStatus === 'cache-miss');
  const ms = ran.reduce(
    (sofar, it) => sofar + Date.parse(it.endTime) - Date.parse(it.startTime),
    0,
  );
  const time = ran.length > 0 ? `${Math.round(ms / 1000)} s` : 'cached';
  const tests = passed > 0 ? `  ${passed + failed} tests` : '';
  return `${target.padEnd(12)} ${failed > 0 ? 'FAILED' : 'ok    '} ${time.padStart(7)}${tests}`;
}

/**
 * A row for each target, and the totals. Whatever goes wrong without a failed test counts as one
 * failure: lint, a runner that crashed or left no report, or Nx itself.
 * @param {{ tasks: Task[], status: number | null }} run
 * @param {(task: Task) => Report} reportOf
 */
export function totalsOf({ tasks, status }, reportOf) {
  const counted = tasks.map((task) => {
    const hasTests = !WITHOUT_TESTS.includes(task.target);
    const report = hasTests ? reportOf(task) : undefined;
    const totals = count(report);
    const broke = task.status !== 0 || (hasTests && !report);
    return { ...task, ...totals, failed: Math.max(totals.failed, Number(broke)) };
  });
  const totals = sum(counted);
  return {
    ...totals,
    failed: Math.max(totals.failed, Number(status !== 0 || tasks.length === 0)),
    rows: [...Map.groupBy(counted, ({ target }) => target)].map((group) => rowOf(...group)),
  };
}
