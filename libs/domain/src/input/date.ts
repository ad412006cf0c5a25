import { startOf, type Day } from '../time/days.js';
import { after, HOUR, MINUTE, SECOND } from '../time/durations.js';
import { tidyCode, type Parser } from './text.js';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
/** A two-digit year is refused rather than guessed. */
const DAY_FIRST =
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]+(?<month>\d\d?|[a-z]{3,9})[-/., ]+(?<year>\d{4})$/;
const MONTH_NAME_FIRST =
  /^(?<month>[a-z]{3,9})[. ]+(?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/;
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[t ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(z|[+-]\d\d:?\d\d)?$/;

const monthNumber = (month: string): number =>
  Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;

/** ISO, or day first as India writes it. */
export const parseDay: Parser<Day> = (typed) => {
  const text = tidyCode(typed).toLowerCase();
  const date = ISO_TIME.exec(text)?.[1] ?? text;
  const parts = (YEAR_FIRST.exec(date) ?? DAY_FIRST.exec(date) ?? MONTH_NAME_FIRST.exec(date))
    ?.groups;
  if (!parts?.year || !parts.month || !parts.day) return undefined;

  const month = String(monthNumber(parts.month)).padStart(2, '0');
  const day = `${parts.year}-${month}-${parts.day.padStart(2, '0')}`;
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(day) ? day : undefined;
};

/** An ISO time. One without a zone is in India. */
export const parseTime: Parser<Date> = (typed) => {
  const text = tidyCode(typed).toLowerCase();
  const [, date, hours, minutes, seconds = '0', zone] = ISO_TIME.exec(text) ?? [];
  const day = parseDay(date ?? '');
  if (!day) return undefined;

  const midnight = zone ? new Date(`${day}T00:00${zone.toUpperCase()}`) : startOf(day);
  const sinceMidnight = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  return Number.isNaN(midnight.getTime()) ? undefined : after(midnight, Math.round(sinceMidnight));
};
