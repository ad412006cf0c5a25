import { HOUR } from '../time/durations.js';

export const MAX_APPEAL_DONORS = 100;
/** A donor who has arrived keeps their place this long, however late they were. */
export const LAPSES_AFTER_CHECK_IN = 6 * HOUR;
/** A centre can claim only requests that are this close to it. */
export const CLAIM_KM = 15;
export const MAX_BAG_NUMBER_LENGTH = 40;
/** No rule defers a donor for longer, short of for good. */
export const LONGEST_DEFERRAL_YEARS = 10;
