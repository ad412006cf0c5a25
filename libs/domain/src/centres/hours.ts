import { tidyCode, type Parser } from '../input/text.js';
import { addDays, dayOf, startOf, type Day } from '../time/days.js';
import { after, before, DAY, HOUR, MINUTE } from '../time/durations.js';

/** When a blood centre takes donors, by the clock in India. */
export interface DonorHours {
  /** From 0 for Sunday to 6 for Saturday. */
  days: readonly number[];
  /** As `HH:MM`. `closes` is later on the same day, and may be `24:00`. */
  opens: string;
  closes: string;
}

export interface Opening {
  from: Date;
  until: Date;
}

export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6] as const;

/** Reads `9:00`, `09:00` or `24:00`. */
export const parseClock: Parser<string> = (typed) => {
  const clock = tidyCode(typed).padStart(5, '0');
  return /^(([01]\d|2[0-3]):[0-5]\d|24:00)$/.test(clock) ? clock : undefined;
};

const timeOn = (day: Day, clock: string): Date =>
  after(startOf(day), Number(clock.slice(0, 2)) * HOUR + Number(clock.slice(3)) * MINUTE);

export const isAlwaysOpen = ({ days, opens, closes }: DonorHours): boolean =>
  days.length === WEEKDAYS.length && opens === '00:00' && closes === '24:00';

/** The stretches of time, from `from` to `until`, in which the centre is open. */
export function openingsBetween(
  { days, opens, closes }: DonorHours,
  from: Date,
  until: Date,
): Opening[] {
  const openings: Opening[] = [];
  // From the day before, whose 24:00 is this day's first moment.
  for (let day = addDays(dayOf(from), -1); day <= dayOf(until); day = addDays(day, 1)) {
    const start = Math.max(Number(from), Number(timeOn(day, opens)));
    const end = Math.min(Number(until), Number(timeOn(day, closes)));
    if (days.includes(new Date(day).getUTCDay()) && start <= end)
      openings.push({ from: new Date(start), until: new Date(end) });
  }
  return openings;
}

export const isOpenAt = (hours: DonorHours, time: Date): boolean =>
  openingsBetween(hours, time, time).length > 0;

/** The last moment, up to `time`, at which the centre is open. */
export function lastOpenAt({ days, opens, closes }: DonorHours, time: Date): Date {
  for (let back = 0; back <= WEEKDAYS.length; back++) {
    const day = dayOf(before(time, back * DAY));
    if (days.includes(new Date(day).getUTCDay()) && timeOn(day, opens) < time)
      return new Date(Math.min(Number(time), Number(timeOn(day, closes))));
  }
  return time;
}
