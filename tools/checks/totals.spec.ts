import { expect, test } from '@jest/globals';
import { totalsOf } from './totals.js';

const jestReport = (passed: number, failed = 0, unloadable = 0) => ({
  ...{ numPassedTests: passed, numFailedTests: failed, numRuntimeErrorTestSuites: unloadable },
  ...{ numPendingTests: 1, numTodoTests: 0 },
});
const browserReport = { stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 0 } };

function totals(status: number, ...given: [target: string, status: number, report?: object][]) {
  const times = { startTime: '2026-01-01T00:00:00Z', endTime: '2026-01-01T00:00:09Z' };
  const tasks = given.map(([target, status, report]) => ({
    ...{ projectName: 'any', cacheStatus: 'cache-miss', ...times },
    ...{ target, status, report },
  }));
  return totalsOf({ tasks, status }, (task: any) => task.report);
}

test('adds up the reports of Jest and Playwright', () => {
  expect(totals(0, ['lint', 0], ['test', 0, jestReport(2)], ['test', 0, jestReport(3)])).toEqual({
    ...{ passed: 5, failed: 0, skipped: 2 },
    rows: [expect.stringMatching(/^lint +ok +9 s$/), expect.stringMatching(/ok +18 s +5 tests$/)],
  });
  expect(totals(1, ['service', 1, jestReport(2, 3, 1)], ['e2e', 1, browserReport])).toMatchObject({
    passed: 6,
    failed: 6,
  });
});

test('counts one failure for each task that breaks without a failed test', () => {
  const run = totals(1, ['lint', 1], ['service', 137], ['test', 1, jestReport(2)], ['e2e', 0]);
  expect(run).toMatchObject({ passed: 2, failed: 4 });
});

test('fails when Nx itself does, or runs nothing', () => {
  expect(totals(1, ['test', 0, jestReport(2)]).failed).toBe(1);
  expect(totals(0).failed).toBe(1);
});
