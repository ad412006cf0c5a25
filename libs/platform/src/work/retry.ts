import { after, elapsed, MINUTE, SECOND } from '@veersetu/domain/time/durations';

/** The wait doubles with each failure, from `first` to `longest`, until either bound is passed. */
export interface RetryPolicy {
  first: number;
  longest: number;
  maxFailures?: number;
  maxAge?: number;
}

/** How often something has failed, and since when it has been waiting. */
export interface Tries {
  failures: number;
  since: Date;
}

export const MAX_FAILURES = 8;

/** For an error in our own code or data. */
export const AFTER_ERROR: RetryPolicy = {
  first: 1 * SECOND,
  longest: 5 * MINUTE,
  maxFailures: MAX_FAILURES,
};

/** Short, so that work flows again soon after what it needs is back. */
export const DURING_OUTAGE: RetryPolicy = { first: 1 * SECOND, longest: 10 * SECOND };

/** When to try again, or null if it is time to give up. Every retry in the system is timed here. */
export function nextTry(policy: RetryPolicy, { failures, since }: Tries, now: Date): Date | null {
  const { first, longest, maxFailures = Infinity, maxAge = Infinity } = policy;
  if (failures >= maxFailures || elapsed(since, now) > maxAge) return null;
  // Tries that count as no failure back off too: each waits as long as all before it together.
  const wait = failures > 0 ? first * 2 ** (failures - 1) : Math.max(first, elapsed(since, now));
  return after(now, Math.min(longest, wait));
}

export interface Retry {
  state: 'retrying' | 'dead';
  failures: number;
  retryAt: Date | null;
}

export const retryBy = (policy: RetryPolicy, tries: Tries, now: Date): Retry => {
  const retryAt = nextTry(policy, tries, now);
  return { state: retryAt ? 'retrying' : 'dead', failures: tries.failures, retryAt };
};

/** For an event handler or due work that has thrown. An outage is not its fault, however long. */
export const afterThrow = (tries: Tries, isOutage: boolean, now: Date): Retry =>
  isOutage
    ? retryBy(DURING_OUTAGE, tries, now)
    : retryBy(AFTER_ERROR, { ...tries, failures: tries.failures + 1 }, now);
