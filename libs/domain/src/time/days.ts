import { localeOf, type Language } from '../languages/languages.js';
import { DAY, HOUR } from './durations.js';

/** A calendar day in India, as `YYYY-MM-DD`. Days order correctly as strings. */
export type Day = string;

export const INDIA_TIME_ZONE = 'Asia/Kolkata';
/** India has one zone and no daylight saving, so a fixed offset is exact. */
export const INDIA_OFFSET = 5.5 * HOUR;

const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const dayOf = (time: Date): Day => utcDay(time.getTime() + INDIA_OFFSET);
export const startOf = (day: Day): Date => new Date(Date.parse(day) - INDIA_OFFSET);
export const addDays = (day: Day, days: number): Day => utcDay(Date.parse(day) + days * DAY);
export const latestOf = (first: Day, ...rest: Day[]): Day =>
  rest.reduce((latest, day) => (day > latest ? day : latest), first);

/** A day that the target month lacks becomes that month's last. */
export function addMonths(day: Day, months: number): Day {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return utcDay(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** The first day on which someone is this old: 1 March, if their 29 February does not come. */
export function dayOfTurning(birthDay: Day, age: number): Day {
  const anniversary = addMonths(birthDay, age * 12);
  return ageOn(birthDay, anniversary) < age ? addDays(anniversary, 1) : anniversary;
}

export function ageOn(birthDay: Day, today: Day): number {
  const years = Number(today.slice(0, 4)) - Number(birthDay.slice(0, 4));
  return today.slice(5) < birthDay.slice(5) ? years - 1 : years;
}

/** An age as a ward says it: in days for a newborn, in months under two, and then in years. */
function spokenAge(birthDay: Day, today: Day): { count: number; unit: 'day' | 'month' | 'year' } {
  const years = ageOn(birthDay, today);
  if (years >= 2) return { count: years, unit: 'year' };
  let months = 0;
  while (addMonths(birthDay, months + 1) <= today) months += 1;
  if (months > 0) return { count: months, unit: 'month' };
  return { count: (Date.parse(today) - Date.parse(birthDay)) / DAY, unit: 'day' };
}

/** A patient's age for a screen or a notice, like "12 days" or "65 वर्ष". */
export function formatAge(
  birthDay: Day,
  today: Day,
  language: Language,
  estimated = false,
): string {
  const years = ageOn(birthDay, today);
  // An estimate comes from an age in years, and says nothing of days or months.
  if (estimated && years === 0)
    return `< ${formatAge(addMonths(today, -12), today, language, true)}`;
  const { count, unit } = estimated ? { count: years, unit: 'year' } : spokenAge(birthDay, today);
  return count.toLocaleString(localeOf(language), { style: 'unit', unit, unitDisplay: 'long' });
}

/** The last day on which someone of this age can have been born, so that the age holds for a year. */
export const latestBirthDay = (age: number, today: Day): Day =>
  `${Number(today.slice(0, 4)) - age}-${today.slice(5).replace('02-29', '02-28')}`;
