import { DAY, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { isOutage } from '@veersetu/platform/calls/problem';
import { DURING_OUTAGE, nextTry } from '@veersetu/platform/work/retry';
import { isAlert } from './alert-kinds.js';
import type { Outcome } from './delivery.repository.js';
import type { Delivery } from './delivery.schema.js';
import { SendFailure } from './send-failure.js';

const GIVE_UP_AFTER = 3 * DAY;
const RETRIES = {
  outage: { ...DURING_OUTAGE, maxAge: GIVE_UP_AFTER },
  later: { first: 5 * SECOND, longest: 15 * MINUTE, maxAge: GIVE_UP_AFTER },
};

/** A provider that is only busy gets this many tries before the next channel does. */
const TRIES_WHILE_BUSY = 3;

type Tried = Pick<Delivery, 'kind' | 'channel' | 'fallbacks' | 'failures' | 'error' | 'createdAt'>;

/** What becomes of a delivery whose try has failed: another try, the next channel, or the end. */
export function afterFailure(delivery: Tried, cause: unknown, now: Date): Outcome {
  const { channel, fallbacks: [next, ...rest] = [] } = delivery;
  const fault = cause instanceof SendFailure ? cause.fault : undefined;
  const moved = {
    state: 'waiting',
    channel: next,
    fallbacks: rest,
    providerId: null,
    dueAt: now,
  } as const;
  if (fault === 'unsuited') return next ? moved : { state: delivery.error ? 'failed' : 'dropped' };

  const failures = delivery.failures + 1;
  const failed = { failures, error: cause instanceof SendFailure ? cause.message : String(cause) };
  // A refused alert ends at once, so that the search asks another donor and does not count this one.
  const isFinal =
    fault === 'badAddress' ||
    fault === 'rejected' ||
    (fault === 'refused' && isAlert(delivery.kind));
  if (isFinal && next) return { ...moved, ...failed };
  const isAway = fault ? fault === 'outage' : isOutage(cause);
  const tries = { failures, since: delivery.createdAt };
  const dueAt = nextTry(isAway ? RETRIES.outage : RETRIES.later, tries, now);
  if (isFinal || !dueAt) return { ...failed, state: 'failed' };

  // Without a fault it was one of our own services that failed, and no other channel would do better.
  const movesOn = fault === 'later' ? failures >= TRIES_WHILE_BUSY : fault !== undefined;
  if (!movesOn || !next || !channel) return { ...failed, state: 'waiting', dueAt };
  // This channel may recover, so it goes to the back. Only the first round is without a wait.
  const isFirstRound = failures <= rest.length + 1;
  return { ...moved, ...failed, fallbacks: [...rest, channel], dueAt: isFirstRound ? now : dueAt };
}
