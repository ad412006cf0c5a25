import { parseTime } from '@veersetu/domain/input/date';
import { after, HOUR } from '@veersetu/domain/time/durations';

/** The choice that asks for an exact time. Every other choice is a number of hours from now. */
export const EXACT = 'exact';
/** The choice that leaves an earlier answer as it is. */
export const UNCHANGED = 'unchanged';

/** The ISO time that a `WhenField` stands for. An exact time is India's, wherever the phone is. */
export function timeOf(choice: string, exact = '', now = new Date()): string | undefined {
  if (choice === UNCHANGED) return undefined;
  return (choice === EXACT ? parseTime(exact) : after(now, Number(choice) * HOUR))?.toISOString();
}
