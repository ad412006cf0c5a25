import { readFileSync } from 'node:fs';
import { findChromium } from '@veersetu/platform/programs/find-chromium';

/** @typedef {{ passed: number, failed: number, skipped: number }} Totals */

/**
 * @typedef {object} Step
 * @property {(report: string) => string[]} args What Node is given.
 * @property {(report: string) => Record<string, string | undefined>} [env]
 * @property {(report: string) => Totals} [count] Reads the test runner's own report.
 */

const PLAYWRIGHT_CONFIG = 'e2e/playwright.config.ts';

/** @param {string} report */
const read = (report) => JSON.parse(readFileSync(report, 'utf8'));

/**
 * @param {string} project
 * @returns {Step}
 */
const jest = (project) => ({
  args: (report) => [
    ...['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
    ...['node_modules/jest/bin/jest.js', '--selectProjects', project],
    ...['--json', '--outputFile', report],
  ],
  count(report) {
    const results = read(report);
    return {
      passed: results.numPassedTests,
      // A file that could not even load has no tests to count, and must not look like a success.
      failed: results.numFailedTests + results.numRuntimeErrorTestSuites,
      skipped: results.numPendingTests + results.numTodoTests,
    };
  },
});

/** @type {Step} */
const playwright = {
  args: () => [
    ...['node_modules/@playwright/test/cli.js', 'test', '--config', PLAYWRIGHT_CONFIG],
    ...['--forbid-only', '--fail-on-flaky-tests', '--reporter=list,json'],
  ],
  env: (report) => ({
    CHROME_PATH: findChromium(process.env),
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  }),
  count(report) {
    const { expected, unexpected, flaky, skipped } = read(report).stats;
    return { passed: expected, failed: unexpected + flaky, skipped };
  },
};

/**
 * @param {string} project
 * @returns {Step}
 */
const types = (project) => ({ args: () => ['node_modules/typescript/bin/tsc', '-p', project] });

/** @type {Record<string, Step>} */
export const STEPS = {
  // The longest go first, so that the short ones fill the end.
  browser: playwright,
  service: jest('service'),
  operator: jest('operator'),
  lint: { args: () => ['tools/checks/lint.js'] },
  unit: jest('unit'),
  types: types('.'),
  'web-types': types('apps/web'),
  format: { args: () => ['node_modules/.bin/prettier', '--check', '.'] },
};
