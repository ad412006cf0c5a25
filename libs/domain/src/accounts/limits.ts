import { DAY, HOUR, MINUTE } from '../time/durations.js';

export const USERNAME_LENGTH = { min: 3, max: 30 } as const;
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;
export const MIN_TOKEN_LENGTH = 64;

/** Counted from the last use: donors come back weeks apart, from a link in a mail. */
export const SESSION_LIFETIME = 30 * DAY;
/** Counted from the sign-in, however much the session is used. */
export const MAX_SESSION_AGE = 90 * DAY;
export const WELCOME_LINK_LIFETIME = 24 * HOUR;
export const RESET_LINK_LIFETIME = 30 * MINUTE;
export const EMAIL_LINK_LIFETIME = 24 * HOUR;

/** Carriers give an idle number to someone else after this long. */
export const NUMBER_TRUSTED_FOR = 90 * DAY;
/** For this long a sign-in is itself the proof that adding a contact needs. */
export const FRESH_SIGN_IN = 30 * MINUTE;
/** How long a suspension outlives its erased account. */
export const SUSPENSION_KEPT_FOR = 365 * DAY;

export const SIGN_IN_CODE = {
  digits: 6,
  lifetime: 10 * MINUTE,
  maxAttempts: 5,
  maxPerHour: 5,
} as const;
