import { localeOf, namesPartOfDay } from '@veersetu/domain/languages/languages';
import { addDays, dayOf, INDIA_TIME_ZONE, startOf, type Day } from '@veersetu/domain/time/days';
import { HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { currentLanguage } from './i18n';

const locale = (): string => localeOf(currentLanguage());

const write = (time: Date, parts: Intl.DateTimeFormatOptions): string =>
  time.toLocaleString(locale(), { timeZone: INDIA_TIME_ZONE, ...parts });

export const formatDay = (day: Day): string =>
  write(startOf(day), { day: 'numeric', month: 'long', year: 'numeric' });

export const formatShortDay = (day: Day): string =>
  write(startOf(day), { day: 'numeric', month: 'short' });

export const formatMonth = (day: Day): string =>
  write(startOf(day), { month: 'long', year: 'numeric' });

export const formatClock = (time: string | Date): string =>
  write(new Date(time), {
    hour: 'numeric',
    minute: '2-digit',
    dayPeriod: namesPartOfDay(currentLanguage()) ? 'long' : undefined,
  });

/** "Sat, 2 Jan, 6:30 pm", in India's time. */
export const formatDatedTime = (time: string | Date): string =>
  `${write(new Date(time), { weekday: 'short', day: 'numeric', month: 'short' })}, ${formatClock(time)}`;

/** "today, 6:30 pm" or "Sat, 2 Jan, 6:30 pm", in India's time. */
export function formatTime(time: string | Date, now = new Date()): string {
  const moment = new Date(time);
  // Hindi has one word for yesterday and tomorrow, so the past always gets its date.
  const daysAhead = [0, 1].find((days) => addDays(dayOf(now), days) === dayOf(moment));
  const day =
    daysAhead === undefined
      ? write(moment, { weekday: 'short', day: 'numeric', month: 'short' })
      : new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(daysAhead, 'day');
  return `${day}, ${formatClock(moment)}`;
}

/** "in 15 minutes" or "in 3 hours", rounded up, so that whoever waits that long gets through. */
export function formatWait(waitMs: number): string {
  const [unit, length] =
    waitMs > 2 * HOUR ? (['hour', HOUR] as const) : (['minute', MINUTE] as const);
  return new Intl.RelativeTimeFormat(locale()).format(Math.ceil(waitMs / length), unit);
}

export const formatNumber = (number: number): string => number.toLocaleString(locale());

export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(locale(), { type: 'conjunction', style: 'narrow' }).format(items);

/** A hyphen is easy to miss, and here it is half of the meaning. */
export const groupSign = (group: string): string => group.replace('-', '−');

/** Where an appeal is passed on, a bare O would bring donors who cannot give. */
export const groupNeeded = (need: { bloodGroup: string; bombay: boolean }): string =>
  groupSign(need.bloodGroup) + (need.bombay ? ' (Oh)' : '');

export const formatRupees = (rupees: number): string =>
  rupees.toLocaleString(locale(), { style: 'currency', currency: 'INR' });
