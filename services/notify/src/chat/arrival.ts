import type { Language } from '@veersetu/domain/languages/languages';
import { formatWeekday } from '@veersetu/domain/centres/format-hours';
import { namedArrivals, nextEndOf } from '@veersetu/domain/requests/arrivals';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { dayOf } from '@veersetu/domain/time/days';
import { after, elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { formatClock } from '../templates/formats.js';

const WAITS = { inOneHour: 1 * HOUR, inThreeHours: 3 * HOUR };

const PARTS = {
  thisEvening: 'evening',
  thisMorning: 'morning',
  tomorrowMorning: 'morning',
} as const;
const BUTTONS = 3;
type NamedTime = keyof typeof WAITS | keyof typeof PARTS | 'byDeadline';
export type Arrival = NamedTime | `${number}`;
type Deadlines = Pick<Need, 'neededBy' | 'giveBy'>;

export const isArrival = (answer: string): answer is Arrival =>
  /^\d{1,9}$/.test(answer) ||
  answer === 'byDeadline' ||
  Object.hasOwn(WAITS, answer) ||
  Object.hasOwn(PARTS, answer);

export const deadlineOf = ({ giveBy, neededBy }: Deadlines, now: Date): Date =>
  new Date(giveBy && new Date(giveBy) > now ? giveBy : neededBy);

/** None is after a deadline that is still ahead. Up to three, which is all the buttons that WhatsApp shows. */
export function arrivalsFor(need: Deadlines, now: Date): NamedTime[] {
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
  const meant = Object.hasOwn(PARTS, arrival)
    ? nextEndOf(PARTS[arrival as keyof typeof PARTS], askedAt)
    : new Date(Number(arrival) * MINUTE);
  return meant > now ? meant : after(now, WAITS.inOneHour);
}

/** Where the centre's hours decide the times, each button carries its own, in minutes since 1970. */
export const offeredTimes = (
  arrivals: readonly string[],
  language: Language,
): { answer: string; title: string }[] =>
  arrivals.slice(0, BUTTONS).map((time) => ({
    answer: String(Math.floor(Date.parse(time) / MINUTE)),
    title: `${formatWeekday(new Date(dayOf(new Date(time))).getUTCDay(), language)}, ${formatClock(time, language)}`,
  }));
