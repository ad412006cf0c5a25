import { DAY, MINUTE } from '../time/durations.js';

/** Raise this when the notice changes in substance, and every member is asked again. */
export const NOTICE_VERSION = 4;

/** How long a request keeps its patient, its form and its donors' contacts after it has ended. */
export const KEPT_AFTER_END = 90 * DAY;

/** Tries at a password or an authenticator's code, by someone who is already partly trusted. */
export const PROOF_TRIES = { max: 5, period: 15 * MINUTE } as const;

/** Stands where a person's name was, in a record that others still see. */
export const REMOVED_NAME = '(removed)';

/** The record of who was alerted about what. */
export const ALERTS_KEPT = 365 * DAY;
