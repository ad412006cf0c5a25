import { DAY, HOUR, MINUTE } from '../time/durations.js';

export const MAX_UNITS = 5;
/** For what an organization files or amends. */
export const MAX_CASE_UNITS = 20;
export const GAP_BETWEEN_REQUESTS = 24 * HOUR;
export const MAX_ADDED_NEEDS_A_DAY = 3;
export const NEEDED_BY = { default: 24 * HOUR, max: 14 * DAY } as const;
export const EXPIRES_AFTER_DEADLINE = 48 * HOUR;
export const CONFIRMABLE_AFTER_END = 14 * DAY;

export const DEFAULT_ARRIVAL = 4 * HOUR;
export const REMINDER_BEFORE_ARRIVAL = 1 * HOUR;
export const LAPSES_AFTER_ARRIVAL = 2 * HOUR;

/** Pledges for after a deadline that is still ahead. They are no cover, and take nobody's place. */
export const MAX_LATE_PLEDGES = 2;
/** Donors are asked again if the patient is moved further than this. */
export const ANOTHER_TOWN_KM = 15;
/** A donor who may have given gets no alert for this long, unless they answer "Did you donate?". */
export const QUIET_WHILE_ASKED = 24 * HOUR;

/** How many donors are alerted for a case that has no hospital form, and that nobody vouches for. */
export const UNVERIFIED_ALERTS = 200;

export const QUIET_AFTER_DECLINE = 24 * HOUR;
/** Low haemoglobin is the usual cause, and takes weeks to mend. The donor can end the pause. */
export const QUIET_AFTER_TURNED_AWAY = 30 * DAY;

export const RELATIONS = [
  'mother',
  'father',
  'daughter',
  'son',
  'sister',
  'brother',
  'aunty',
  'uncle',
  'friend',
  'self',
  'unknown',
] as const;
export type Relation = (typeof RELATIONS)[number];

/** A time that is "now" on a phone may be a little past on the server. */
export const CLOCK_TOLERANCE = 5 * MINUTE;
