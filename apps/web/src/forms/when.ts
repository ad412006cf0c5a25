import { startOf } from '@veersetu/domain/time/days';
import { after, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { i18n } from '../i18n/i18n';
import type { Option } from './field';

/** The choice that asks for an exact time. Every other choice is a number of hours from now. */
export const EXACT = 'exact';
/** The choice that leaves an earlier answer as it is. */
export const UNCHANGED = 'unchanged';

export const whenOptions = (hours: readonly number[]): Option[] => [
  ...hours.map((count) => ({ value: String(count), label: i18n.t('form.withinHours', { count }) })),
  { value: EXACT, label: i18n.t('form.laterTime') },
];

/** Reads a `datetime-local` input as India's time, wherever the phone thinks that it is. */
function exactTime(typed: string): Date | undefined {
  const [, day, hours, minutes] = /^(\d{4}-\d\d-\d\d)T(\d\d):(\d\d)/.exec(typed) ?? [];
  return day ? after(startOf(day), Number(hours) * HOUR + Number(minutes) * MINUTE) : undefined;
}

export function checkAhead(typed: string): string | undefined {
  const time = exactTime(typed);
  if (!time) return i18n.t('reasons.time');
  return time < new Date() ? i18n.t('reasons.inPast') : undefined;
}

/** The ISO time that a choice stands for. */
export function timeOf(choice: string, exact = ''): string | undefined {
  if (choice === UNCHANGED) return undefined;
  const time = choice === EXACT ? exactTime(exact) : after(new Date(), Number(choice) * HOUR);
  return time?.toISOString();
}
