import { DAY, HOUR } from '../time/durations.js';

export const MAX_IMPORTED_DONORS = 5000;
/** After this an unanswered invitation is deleted, with the details that it held. */
export const INVITATION_LIFETIME = 90 * DAY;

/** An account that is older was not made just to answer an invitation. */
export const UNUSED_ACCOUNT_AGE = 2 * HOUR;
