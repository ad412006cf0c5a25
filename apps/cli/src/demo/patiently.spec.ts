import { expect, test } from '@jest/globals';
import { Problem } from '@veersetu/platform/calls/problem';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { patiently } from './patiently.js';

const failingWith =
  (...failures: Problem[]) =>
  async () => {
    const failure = failures.shift();
    if (failure) throw failure;
    return 'done';
  };
const timeouts = (count: number) => Array.from({ length: count }, () => new Problem('UNAVAILABLE'));

test('a step that gets no answer in time is repeated', async () => {
  expect(await patiently(failingWith(...timeouts(4)), 0)).toBe('done');
});

test('after five, the operator is told what to do, with no stack trace', async () => {
  const failure = await patiently(failingWith(...timeouts(5)), 0).catch((error) => error);
  expect(failure).toBeInstanceOf(StartupError);
  expect(failure.message).toContain('Start it again');
});

test('a refusal is not repeated', async () => {
  await expect(patiently(failingWith(new Problem('FORBIDDEN')), 0)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
});
