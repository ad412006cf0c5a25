import { DAY } from '../time/durations.js';

/** Patients whose contact a member can see for the first time in one calendar day. */
export const MAX_CONTACTS_A_DAY = 3;

/** Different members whose reports hold an account. */
export const REPORTERS_TO_HOLD = 2;

/** How long a report, or the record of a contact seen, is kept. */
export const ABUSE_RECORDS_KEPT = 90 * DAY;

/** A request that ended no longer ago than this is still compared with new ones. */
export const SAME_PATIENT_WITHIN = 7 * DAY;

/** How long a hold waits for an erased member to sign up again. The privacy notice says so. */
export const HOLD_OUTLIVES_ERASURE = 365 * DAY;
