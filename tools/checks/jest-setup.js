// Readies a worker of jest-light-runner, which has no transforms, no time limits and no
// '@jest/globals'. In Jest's own sandbox the tests take far more processor time.
import { registerHooks } from 'node:module';
import { addEventHandler } from 'jest-circus';
import config from '../../jest.config.js';
import '../run-from-source.js';

const NAMES = 'afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test';
const url = `data:text/javascript,export const { ${NAMES} } = globalThis;`;

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === '@jest/globals' ? { url, shortCircuit: true } : next(specifier, context),
});
process.setSourceMapsEnabled(true);

/**
 * @param {() => unknown} run
 * @param {number} limit
 */
const limited = (run, limit) => () =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Not done within ${limit} ms.`)), limit);
    void Promise.resolve()
      .then(run)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

addEventHandler((event, { currentDescribeBlock: { tests, hooks } }) => {
  if (event.name !== 'add_test' && event.name !== 'add_hook') return;
  const added = (event.name === 'add_test' ? tests : hooks).at(-1);
  if (!added) return;
  added.fn = limited(/** @type {() => unknown} */ (added.fn), added.timeout ?? config.testTimeout);
});
