import { MINUTE } from '@veersetu/domain/time/durations';

const LOWEST = 2 ** 21 - 1;
/** BullMQ's priorities hold 21 bits. In steps of ten minutes from here, they last until 2064. */
const EPOCH = Date.UTC(2025, 0);
const STEP = 10 * MINUTE;

/** Lower goes first. */
export const PRIORITY = {
  /** Someone is waiting for it: a password link, a code, news of a pledge. */
  awaited: 1,
  /** After every awaited mail, and the nearer deadline first. */
  alert: (neededBy: Date): number =>
    Math.min(LOWEST - 1, Math.max(2, Math.floor((neededBy.getTime() - EPOCH) / STEP))),
  unhurried: LOWEST,
} as const;
