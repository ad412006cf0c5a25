import { dayOf } from '../time/days.js';
import { after, DAY, elapsed, HOUR } from '../time/durations.js';
import { lastStartOf } from '../time/hours.js';

/** The hour by which someone who names a part of the day is expected. */
const EXPECTED_BY = { evening: 19, morning: 10 } as const;
/** Any nearer, and "within two hours" says it better. */
const SOONEST = 2 * HOUR;

export type PartOfDay = keyof typeof EXPECTED_BY;

export interface NamedArrival {
  part: PartOfDay;
  name: 'thisEvening' | 'thisMorning' | 'tomorrowMorning';
  at: Date;
}

/** When that part of the day next ends. */
export function nextEndOf(part: PartOfDay, now: Date): Date {
  const hour = EXPECTED_BY[part];
  return after(lastStartOf({ from: hour, until: hour }, now), DAY);
}

/** "This evening" and "tomorrow morning", the sooner first, as far as they meet a deadline that is ahead. */
export function namedArrivals(neededBy: Date, now: Date): NamedArrival[] {
  const [evening, morning] = [nextEndOf('evening', now), nextEndOf('morning', now)];
  const isToday = (time: Date): boolean => dayOf(time) === dayOf(now);
  const arrivals: NamedArrival[] = [
    { part: 'morning', name: isToday(morning) ? 'thisMorning' : 'tomorrowMorning', at: morning },
  ];
  if (isToday(evening)) arrivals.push({ part: 'evening', name: 'thisEvening', at: evening });
  return arrivals
    .filter(({ at }) => elapsed(now, at) > SOONEST && at <= neededBy)
    .sort((one, other) => Number(one.at) - Number(other.at));
}
