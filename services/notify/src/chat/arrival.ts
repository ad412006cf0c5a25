import type { Need } from '@veersetu/contracts/calls/request-views';
import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { after, elapsed, HOUR } from '@veersetu/domain/time/durations';

const WAITS = { inOneHour: 1 * HOUR, inThreeHours: 3 * HOUR };

export type Arrival = keyof typeof WAITS | 'byDeadline';

type Deadlines = Pick<Need, 'neededBy' | 'giveBy'>;

export const isArrival = (answer: string): answer is Arrival =>
  answer === 'byDeadline' || Object.hasOwn(WAITS, answer);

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
  return [...inTime, 'byDeadline'];
}

export const arrivalTime = (arrival: Arrival, need: Deadlines, now: Date): Date =>
  arrival === 'byDeadline' ? deadlineOf(need, now) : after(now, WAITS[arrival]);
