import type { Sex } from '../accounts/person.js';
import type { DonorHealth } from '../eligibility/eligibility.js';
import { habitOf, historyOf } from '../matching/history.js';
import { latestBirthDay, type Day } from '../time/days.js';
import { MINUTE } from '../time/durations.js';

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

/** What a list may say of a donor. */
export interface ContactHealth {
  birthDay: Day | null;
  /** From an age, where the list has no date of birth. */
  estimatedBirthDay?: Day;
  sex: Sex | null;
  lastDonation: Day | null;
  firstDonation?: Day;
  donationCount?: number;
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
export function keennessOfContact(contact: ContactHealth, today: Day): number {
  const { lastDonation, firstDonation: first, donationCount: count } = contact;
  return habitOf(historyOf(lastDonation ? [{ day: lastDonation }] : [], { count, first }, today));
}
