import { HOUR } from '@veersetu/domain/time/durations';

/** BullMQ's priorities hold 21 bits. */
const LOWEST = 2 ** 21 - 1;
const FIRST_ALERT = 2;
/** A request gets half as many turns for each of these that its time left is over. */
const URGENCY_EDGES = [3 * HOUR, 12 * HOUR, 48 * HOUR];

/** Lower goes first, and among equals the older. */
export const PRIORITY = {
  /** Someone is waiting for it: a password link, a code, news of a pledge. */
  awaited: 1,
  /**
   * Requests take turns, so every first alert goes before any second one. `place` is how many of
   * the same request's alerts come before this one.
   */
  alert(place: number, timeLeft: number): number {
    const calm = URGENCY_EDGES.filter((edge) => timeLeft > edge).length;
    const turn = place * 2 ** calm;
    return Math.min(LOWEST - 1, FIRST_ALERT + turn * (URGENCY_EDGES.length + 1) + calm);
  },

  unhurried: LOWEST,
} as const;
