import { ageOn, type Day } from '../time/days.js';

export const SEXES = ['Female', 'Male', 'Other'] as const;
export type Sex = (typeof SEXES)[number];

export const ROLES = ['USER', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

export const OLDEST_AGE = 120;

/** Why a day cannot be one in a living person's past, if there is a reason. */
export function pastDayFault(day: Day, today: Day): 'inFuture' | 'tooLongAgo' | undefined {
  if (day > today) return 'inFuture';
  return ageOn(day, today) > OLDEST_AGE ? 'tooLongAgo' : undefined;
}
