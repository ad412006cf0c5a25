import { DAY, HOUR } from './durations.js';

/** A calendar day in India, as `YYYY-MM-DD`. Days order correctly as strings. */
export type Day = string;

export const INDIA_TIME_ZONE = 'Asia/Kolkata';
/** India has one zone and no daylight saving, so a fixed offset is exact. */
const INDIA_OFFSET = 5.5 * HOUR;

const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const dayOf = (time: Date): Day => utcDay(time.getTime() + INDIA_OFFSET);
export const startOf = (day: Day): Date => new Date(Date.parse(day) - INDIA_OFFSET);
export const addDays = (day: Day, days: number): Day => utcDay(Date.parse(day) + days * DAY);
export const latestOf = (first: Day, ...rest: Day[]): Day =>
  rest.reduce((latest, day) => (day > latest ? day : latest), first);

/** A day that the target month lacks rolls forward, so a wait is never cut short. */
export function addMonths(day: Day, months: number): Day {
  const date = new Date(day);
  return utcDay(date.setUTCMonth(date.getUTCMonth() + months));
}

export function ageOn(birthDay: Day, today: Day): number {
  const years = Number(today.slice(0, 4)) - Number(birthDay.slice(0, 4));
  return today.slice(5) < birthDay.slice(5) ? years - 1 : years;
}
