import { DAY } from '../time/durations.js';

export const MAX_IMPORTED_DONORS = 5000;
/** After this an unanswered invitation is deleted, with the details that it held. */
export const INVITATION_LIFETIME = 90 * DAY;
