import { after, before, elapsed, HOUR, MINUTE } from '../time/durations.js';
import type { Prospects } from './forecast.js';
import type { PastWave } from './wave-size.js';

/** Why an alert that was chosen has not left: it waits for its turn, for another try, or for its hour. */
export type Unsent = 'queued' | 'retrying' | 'postponed';

/** How far a request's alerts have got. The first release stored only `alerted`. */
export interface Sending {
  /** The donors who were chosen, whether or not their alerts have left. */
  alerted: number;
  unsent?: Record<Unsent, number> | null;
  /** It wants more alerts than the queue has room for. */
  heldBack?: boolean;
  /** Since when its alerts have been waiting, and how many had left by then. */
  waiting?: { since: Date; sent: number } | null;
}

/** Whole waves are chosen while all requests together have fewer alerts than this in the queue. */
export const QUEUE_ROOM = 500;
/** Beyond that, a request has this many chosen at a time, and the next when those have left. */
export const INSTALMENT = 10;
/** It gets another after this long in any case, so that a lost report cannot stop a search. */
const LONGEST_HOLD = 30 * MINUTE;
/** The largest wave takes 36 s at the usual rate of mail. A longer wait is a backlog. */
const USUAL_WAIT = 1 * MINUTE;
/** A request's turn in the queue follows from the alerts that it has had in this time. */
const TURNS_REMEMBERED = 1 * HOUR;

const sizeOf = (waves: readonly PastWave[]): number =>
  waves.reduce((sum, { size }) => sum + size, 0);

export const alertsUnsent = ({ unsent }: Sending): number =>
  unsent ? unsent.queued + unsent.retrying + unsent.postponed : 0;

export const alertsSent = (search: Sending): number =>
  Math.max(0, search.alerted - alertsUnsent(search));

const alertsStuck = ({ unsent }: Sending): number => (unsent ? unsent.queued + unsent.retrying : 0);

export const alertsOfLate = (waves: readonly PastWave[], now: Date): number =>
  sizeOf(waves.filter(({ at }) => at > before(now, TURNS_REMEMBERED)));

/** The most donors that may be chosen now. `queuedInAll` counts every request's alerts. */
export function waveRoom(
  { unsent, waves }: Sending & { waves: readonly PastWave[] },
  queuedInAll: number,
  now: Date,
): number {
  const isItsTurn = !unsent?.queued || waves.every(({ at }) => elapsed(at, now) >= LONGEST_HOLD);
  return Math.max(isItsTurn ? INSTALMENT : 0, QUEUE_ROOM - queuedInAll);
}

/** What `waiting` is to be. A few stragglers, such as a full mailbox, are no wait. */
export function waitingOf(search: Sending, now: Date): Sending['waiting'] {
  const sent = alertsSent(search);
  const isWaiting =
    search.heldBack === true ||
    (search.unsent?.queued ?? 0) >= INSTALMENT ||
    alertsStuck(search) > sent;
  return isWaiting ? (search.waiting ?? { since: now, sent }) : null;
}

/** From when its wait counts as a backlog. */
export function backlogFrom({ waiting, heldBack }: Omit<Sending, 'alerted'>): Date | null {
  if (!waiting) return null;
  return heldBack ? waiting.since : after(waiting.since, USUAL_WAIT);
}

export function hasBacklog(search: Omit<Sending, 'alerted'>, now: Date): boolean {
  const from = backlogFrom(search);
  return from !== null && from <= now;
}

/**
 * The forecast's input if the request's alerts go on leaving as slowly as they have in its backlog.
 * Null while none has left, since then nothing says when one will.
 */
export function slowedByBacklog<P extends Prospects & Sending>(search: P, now: Date): P | null {
  const { waiting, waves } = search;
  if (!waiting || !hasBacklog(search, now)) return search;
  const sent = alertsSent(search) - waiting.sent;
  const chosen = sizeOf(waves);
  if (sent <= 0 || chosen === 0) return null;

  const timePerAlert = Math.max(USUAL_WAIT, elapsed(waiting.since, now)) / sent;
  const stuck = Math.min(chosen, alertsStuck(search));
  const yesPerAlert = waves.reduce((sum, { yeses }) => sum + yeses, 0) / chosen;
  // Alerts that trickle out until the deadline have, on average, half of the time that is left.
  const sendable = elapsed(now, search.neededBy) / timePerAlert / 2;
  return {
    ...search,
    neededBy: before(search.neededBy, stuck * timePerAlert),
    waves: waves.map((wave) => ({ ...wave, yeses: wave.yeses * (1 - stuck / chosen) })),
    spareYeses: Math.min(search.spareYeses + stuck * yesPerAlert, sendable * yesPerAlert),
  };
}
