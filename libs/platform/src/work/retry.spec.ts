import { expect, test } from '@jest/globals';
import { after, DAY, elapsed, SECOND } from '@veersetu/domain/time/durations';
import { afterThrow, DURING_OUTAGE, nextTry } from './retry.js';

const since = new Date('2030-01-01T00:00:00Z');

/** The seconds between the tries of something that always throws. */
function waits(isOutage: boolean, most: number) {
  const seconds = [];
  for (let now = since, failures = 0; seconds.length < most;) {
    const retry = afterThrow({ failures, since }, isOutage, now);
    if (!retry.retryAt) break;
    seconds.push(elapsed(now, retry.retryAt) / SECOND);
    [now, failures] = [retry.retryAt, retry.failures];
  }
  return seconds;
}

test('an error is tried eight times, each after twice the wait', () => {
  expect(waits(false, 100)).toEqual([1, 2, 4, 8, 16, 32, 64]);
});

test('an outage backs off to ten seconds, and is never given up', () => {
  expect(waits(true, 12)).toEqual([1, 1, 2, 4, 8, 10, 10, 10, 10, 10, 10, 10]);
});

test('a policy with an age gives up once that has passed', () => {
  const [policy, tries] = [
    { ...DURING_OUTAGE, maxAge: DAY },
    { failures: 0, since },
  ];
  expect(nextTry(policy, tries, after(since, DAY))).not.toBeNull();
  expect(nextTry(policy, tries, after(since, DAY + 1))).toBeNull();
});
