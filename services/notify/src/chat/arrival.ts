import { namedArrivals, nextEndOf } from '@veersetu/domain/requests/arrivals';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { after, elapsed, HOUR } from '@veersetu/domain/time/durations';

const WAITS = { inOneHour: 1 * HOUR, inThreeHours: 3 * HOUR };

const PARTS = {
  thisEvening: 'evening',
  thisMorning: 'morning',
  tomorrowMorning: 'morning',
} as const;
const BUTTONS = 3;
export type Arrival = keyof typeof WAITS | keyof typeof PARTS | 'byDeadline';

type Deadlines = Pick<Need, 'neededBy' | 'giveBy'>;

export const isArrival = (answer: string): answer is Arrival =>
  answer === 'byDeadline' || Object.hasOwn(WAITS, answer) || Object.hasOwn(PARTS, answer);

export const deadlineOf = ({ giveBy, neededBy }: Deadlines, now: Date): Date =>
  new Date(giveBy && new Date(giveBy) > now ? giveBy : neededBy);

/** None is after a deadline that is still ahead. Up to three, which is all the buttons that WhatsApp shows. */
export function arrivalsFor(need: Deadlines, now: Date): Arrival[] {
  const left = elapsed(now, deadlineOf(need, now));
  if (left <= 0) return ['inOneHour'];
  const isPlanned = need.giveBy !== null && left > DEFAULT_ARRIVAL;
  const inTime = (['inOneHour', 'inThreeHours'] as const).filter(
    (it) => !isPlanned && WAITS[it] < left,
  );
  const named = isPlanned ? [] : namedArrivals(deadlineOf(need, now), now).map(({ name }) => name);
  if (named.length === 0) return [...inTime, 'byDeadline'];
  return [...inTime.slice(named.length - BUTTONS), ...named];
}

/** A part of the day is the one that was meant when the question was asked, unless it has passed. */
export function arrivalTime(arrival: Arrival, need: Deadlines, askedAt: Date, now: Date): Date {
  if (arrival === 'byDeadline') return deadlineOf(need, now);
  if (arrival === 'inOneHour' || arrival === 'inThreeHours') return after(now, WAITS[arrival]);
  const meant = nextEndOf(PARTS[arrival], askedAt);
  return meant > now ? meant : after(now, WAITS.inOneHour);
}
