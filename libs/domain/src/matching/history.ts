import type { PastGift } from '../eligibility/rests.js';
import type { Day } from '../time/days.js';
import { DAY } from '../time/durations.js';

/** What a list or the donor says of all their donations, beside those that are on record one by one. */
export interface StatedHistory {
  count?: number | null;
  first?: Day | null;
  /** The day on which it was said. Later donations add to the count. */
  on?: Day;
}

export interface DonationHistory {
  count: number;
  monthsSinceFirst: number;
  monthsSinceLast: number;
}

/** Nobody can give whole blood or platelets more often in a lifetime. */
export const MAX_STATED_DONATIONS = 1200;

/** A habit fades with time, so it is worked out again this often. */
export const RESCORE_EVERY = 30 * DAY;

const MONTH = (365 / 12) * DAY;
/** Everyone is credited with half a donation in a year, so that one recent gift is not yet a habit. */
const HEAD_START = { donations: 0.5, months: 12 };
const HALF_LIFE_MONTHS = 12;
/** Real donors who had not given for 18 months gave again this often, beside the average donor. */
export const LAPSED = 0.3;
/** A donation every this many months adds a stranger's whole chance to that. */
const MONTHS_FOR_A_STRANGERS_CHANCE = 20;
/** So that a boast, or a slip of the finger, cannot take every alert in a town. */
const STRONGEST_HABIT = 10;
/** A count with no first date is spread at this pace. */
const USUAL_MONTHS_BETWEEN = 6;

/**
 * How many times likelier than a stranger someone with this history is to say yes: it follows their
 * donations a month, halved for each year since the last. A stranger is taken to be average, and so
 * goes ahead of someone who gave once, over a year ago.
 */
export function habitOf(history: DonationHistory | null): number {
  if (!history) return 1;
  const { count, monthsSinceFirst, monthsSinceLast } = history;
  const pace = (count + HEAD_START.donations) / (monthsSinceFirst + HEAD_START.months);
  const recency = 0.5 ** (monthsSinceLast / HALF_LIFE_MONTHS);
  return Math.min(STRONGEST_HABIT, LAPSED + MONTHS_FOR_A_STRANGERS_CHANCE * pace * recency);
}

export function countOf(
  gifts: readonly Pick<PastGift, 'day'>[],
  { count, on }: StatedHistory,
): number {
  const since = gifts.filter(({ day }) => on && day > on).length;
  return Math.max(gifts.length, (count ?? 0) + since);
}

/** Joins the donations on record with what was stated. Without the day of any, nothing is known. */
export function historyOf(
  gifts: readonly Pick<PastGift, 'day'>[],
  stated: StatedHistory,
  today: Day,
): DonationHistory | null {
  const months = [...gifts.map(({ day }) => day), ...(stated.first ? [stated.first] : [])].map(
    (day) => Math.max(0, Date.parse(today) - Date.parse(day)) / MONTH,
  );
  if (months.length === 0) return null;
  const count = Math.max(1, countOf(gifts, stated));
  const monthsSinceLast = Math.min(...months);
  const undated = stated.first ? 0 : count - gifts.length;
  return {
    count,
    monthsSinceFirst: Math.max(...months) + undated * USUAL_MONTHS_BETWEEN,
    monthsSinceLast,
  };
}
