import { parseDay } from '../input/date.js';
import { comparable, tidyCode } from '../input/text.js';
import { addDays, addMonths, type Day } from '../time/days.js';
import type { DateOrder } from './table.js';

/** Excel counts days from here. Five digits reach from 1927, and no year has as many. */
const SERIAL_ZERO = '1899-12-30';
const SERIAL = /^(\d\d)[,. ']?(\d{3})([.,]\d+)?$/;
const TIME = /,? (?:at )?(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap])?\.?m?\b.*$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const NUMERIC = /^(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d\d|\d{4})$/;
const AGO =
  /^(?:about |around |before )?(\d+|an?|one|last)(?:\.\d+)? ?(d|w|m|y)[a-z]*( ago| back| before)?$/;
const NEVER =
  /^(no|n|nope|never.*|notyet.*|(have|has)?(not|nt)(yet)?(ever)?donated.*|(did|have)(not|nt).*|(thisis)?(my)?(first|1st)time.*|new(donor)?|0{6,8}|नहीं|कभीनहीं|पहलीबार)$/;

const bare = (text: string): string =>
  tidyCode(text).toLowerCase().replace(WEEKDAY, '').replace(TIME, '');

/** Which way round a date like 03/05/2024 can be read. Undefined for one where that does not arise. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  if (!/^\P{L}?\p{Nd}{1,2}\P{Nd}/u.test(text)) return undefined;
  const [, one = 0, other = 0] = NUMERIC.exec(bare(text))?.map(Number) ?? [];
  if (one === other || Math.min(one, other) > 12 || Math.max(one, other) > 31) return undefined;
  return one > 12 ? 'dayFirst' : other > 12 ? 'monthFirst' : 'either';
}

/** Each way to complete the date, the latest first. */
function completions(date: string, order: DateOrder, today: Day): (Day | undefined)[] {
  const thisYear = Number(today.slice(0, 4));
  const years = (year: string): string[] =>
    year.length === 2 ? [`20${year}`, `19${year}`] : [year];
  /** A month or a year that is still running ends today. */
  const lastDay = (start: string, months: number): Day | undefined => {
    const first = parseDay(start);
    const last = first && addDays(addMonths(first, months), -1);
    return first && last && first <= today && last > today ? today : last;
  };

  const [, one, other, year] = NUMERIC.exec(date) ?? [];
  if (one && other && year) {
    const shown = orderShownBy(date);
    const isMonthFirst = (shown === 'either' ? order : shown) === 'monthFirst';
    return years(year).map((it) =>
      parseDay(isMonthFirst ? `${other}/${one}/${it}` : `${one}/${other}/${it}`),
    );
  }
  if (/^\d{4}$/.test(date)) return [lastDay(`${date}-01-01`, 12)];
  if (/^\d{8}$/.test(date)) return [parseDay(date.replace(/(....)(..)/, '$1-$2-'))];
  if (/^\d{4}[-/.]\d\d?$/.test(date)) return [lastDay(`${date}-01`, 1)];
  const [, month, ofYear] =
    /^([a-z]{3,9}|\d\d?(?=\D+\d{4}))[-/.,' ]+(\d\d|\d{4})$/.exec(date) ?? [];
  if (month && ofYear) return years(ofYear).map((it) => lastDay(`1 ${month} ${it}`, 1));
  if (/^\d\d?[a-z]{0,2}[-/ ][a-z]{3,9}$/.test(date)) {
    return [thisYear, thisYear - 1].map((it) => parseDay(`${date} ${it}`));
  }
  const [, start, shortYear] = /^(.*[a-z].*\D)(\d\d)$/.exec(date) ?? [];
  const whole = parseDay(date);
  return whole || !start || !shortYear
    ? [whole]
    : years(shortYear).map((it) => parseDay(start + it));
}

/**
 * A date as spreadsheets hold it. What it leaves open is filled with the latest day that has passed,
 * so that a rest is never cut short. One that can only be in the future is answered as it is.
 */
export function readDay(text: string, order: DateOrder, today: Day): Day | undefined {
  const date = bare(text);
  const [, thousands, units] = SERIAL.exec(date) ?? [];
  if (thousands && units) return addDays(SERIAL_ZERO, Number(thousands + units));
  const days = completions(date, order, today);
  return days.find((day) => day && day <= today) ?? days[0];
}

export const saysNever = (text: string): boolean => NEVER.test(comparable(text));

/** "3 months ago". */
export function readDayAgo(text: string, today: Day): Day | undefined {
  const [, number, unit] = AGO.exec(tidyCode(text).toLowerCase()) ?? [];
  const count = /\d/.test(number ?? '') ? Number(number) : 1;
  if (!unit || count > 9999) return undefined;
  // "Last month" names a month, which counts as its last day, and "last year" a year.
  if (number === 'last' && (unit === 'm' || unit === 'y')) {
    return addDays(unit === 'm' ? `${today.slice(0, 7)}-01` : `${today.slice(0, 4)}-01-01`, -1);
  }
  if (unit === 'm' || unit === 'y') {
    return count > 1200 ? undefined : addMonths(today, -count * (unit === 'y' ? 12 : 1));
  }
  return addDays(today, -count * (unit === 'w' ? 7 : 1));
}

/** A form's timestamp, as text that sorts by time. */
export function readMoment(text: string, order: DateOrder, today: Day): string | undefined {
  const [, hours = '0', minutes = '0', seconds = '0', half] =
    TIME.exec(text.toLowerCase().replace(/(?<=\d)t(?=\d)/, ' ')) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : hours;
  const day = readDay(text, order, today);
  return day && day + [hour, minutes, seconds].map((it) => String(it).padStart(2, '0')).join('');
}
