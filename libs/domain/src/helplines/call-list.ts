import type { Sex } from '../accounts/person.js';
import type { DonorHealth } from '../eligibility/eligibility.js';
import { latestBirthDay, startOf, type Day } from '../time/days.js';
import { DAY, elapsed, MINUTE } from '../time/durations.js';

export const CALL_LIST_SIZE = 20;
/** A volunteer's list is theirs for this long after they last fetched it. */
export const CALL_LIST_HELD_FOR = 15 * MINUTE;
export const RING_AGAIN_AFTER = 30 * MINUTE;
/** The members whose numbers one organization is shown in a day. Its own contacts do not count. */
export const MEMBER_NUMBERS_A_DAY = 100;
export const MAX_IMPORTED_CONTACTS = 50_000;

export const CALL_OUTCOMES = [
  'coming',
  'no-answer',
  'not-now',
  'gave-recently',
  'wrong-number',
  'never-again',
] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

/** A helpline's list is of its own town, so a contact with no place is taken to be this near. */
export const UNKNOWN_PLACE_KM = 10;
/** An unknown age excludes nobody, so it is taken to be one at which everything can be given. */
const UNKNOWN_AGE = 30;
/** Someone who gave today is this many times as likely to come as an ordinary member. */
const JUST_GAVE = 4;
/** That halves with every year since, down to the chance of someone who has never given. */
const HALF_LIFE = 365 * DAY;
const NEVER_GAVE = 1;

/** What a list may say of a donor. */
export interface ContactHealth {
  birthDay: Day | null;
  /** From an age, where the list has no date of birth. */
  estimatedBirthDay?: Day;
  sex: Sex | null;
  lastDonation: Day | null;
}

/** An unknown sex takes the longer rest, and a last donation is taken to have been whole blood. */
export const healthOf = (
  { birthDay, estimatedBirthDay, sex, lastDonation }: ContactHealth,
  today: Day,
): DonorHealth => ({
  birthDay: birthDay ?? estimatedBirthDay ?? latestBirthDay(UNKNOWN_AGE, today),
  sex: sex ?? 'Other',
  history: lastDonation ? [{ day: lastDonation, gift: 'wholeBlood' }] : [],
  deferrals: [],
});

/** The same scale as a member's keenness. Past donations predict the next. */
export function keennessOfContact({ lastDonation }: ContactHealth, now: Date): number {
  if (!lastDonation) return NEVER_GAVE;
  return Math.max(NEVER_GAVE, JUST_GAVE * 0.5 ** (elapsed(startOf(lastDonation), now) / HALF_LIFE));
}
