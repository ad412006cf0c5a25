import type { Sex } from '../accounts/person.js';
import type { AskedGift, Gift } from '../blood/components.js';
import { addDays, latestOf, type Day } from '../time/days.js';

export interface PastGift {
  day: Day;
  gift: Gift;
}

export const WHOLE_BLOOD_REST_DAYS: Readonly<Record<Sex, number>> = {
  Male: 90,
  Female: 120,
  Other: 120,
};
/** Platelets and plasma together. */
export const MAX_APHERESIS_GIFTS_A_YEAR = 24;
const DAYS_A_YEAR = 365;

/** Days from giving one thing to giving the next. */
export function restDays(gave: Gift, next: AskedGift, sex: Sex): number {
  const table: Record<Gift, Record<AskedGift, number>> = {
    wholeBlood: { wholeBlood: WHOLE_BLOOD_REST_DAYS[sex], platelets: 28, plasma: 28 },
    doubleRedCells: { wholeBlood: 180, platelets: 180, plasma: 180 },
    platelets: { wholeBlood: 28, platelets: 7, plasma: 28 },
    plasma: { wholeBlood: 28, platelets: 28, plasma: 28 },
  };
  return table[gave][next];
}

const isApheresis = (gift: Gift): boolean => gift === 'platelets' || gift === 'plasma';

function yearlyApheresisLimitEnds(history: readonly PastGift[]): Day[] {
  const oldestThatCounts = history
    .filter(({ gift }) => isApheresis(gift))
    .map(({ day }) => day)
    .sort()
    .at(-MAX_APHERESIS_GIFTS_A_YEAR);
  return oldestThatCounts ? [addDays(oldestThatCounts, DAYS_A_YEAR)] : [];
}

/** The day on which the last of a donor's rests ends, or null if they have never given. */
export function restEnds(history: readonly PastGift[], next: AskedGift, sex: Sex): Day | null {
  const [first, ...others] = [
    ...history.map(({ day, gift }) => addDays(day, restDays(gift, next, sex))),
    ...(isApheresis(next) ? yearlyApheresisLimitEnds(history) : []),
  ];
  return first ? latestOf(first, ...others) : null;
}

/** What a donor is likeliest to give next: what they gave last. */
export function usualGift(history: readonly PastGift[]): AskedGift {
  const last = history.toSorted((one, other) => one.day.localeCompare(other.day)).at(-1)?.gift;
  return last === 'platelets' || last === 'plasma' ? last : 'wholeBlood';
}
