import type { Need } from '@veersetu/contracts/calls/request-views';
import { after, elapsed, HOUR } from '@veersetu/domain/time/durations';

const WAITS = { inOneHour: 1 * HOUR, inThreeHours: 3 * HOUR };

export type Arrival = keyof typeof WAITS | 'later';

type Deadlines = Pick<Need, 'neededBy' | 'giveBy'>;

export const isArrival = (answer: string): answer is Arrival =>
  answer === 'later' || Object.hasOwn(WAITS, answer);

export const deadlineOf = ({ giveBy, neededBy }: Deadlines, now: Date): Date =>
  new Date(giveBy && new Date(giveBy) > now ? giveBy : neededBy);

/** Up to three, which is all the buttons that WhatsApp shows. */
export function arrivalsFor(need: Deadlines, now: Date): Arrival[] {
  const left = elapsed(now, deadlineOf(need, now));
  if (left <= WAITS.inOneHour) return ['inOneHour'];
  return left <= WAITS.inThreeHours
    ? ['inOneHour', 'later']
    : ['inOneHour', 'inThreeHours', 'later'];
}

export const arrivalTime = (arrival: Arrival, need: Deadlines, now: Date): Date =>
  arrival === 'later' ? deadlineOf(need, now) : after(now, WAITS[arrival]);
