import { DAY } from '../time/durations.js';

export const STAFF_ROLES = ['owner', 'staff'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const STAFF_INVITATION_LIFE = 7 * DAY;
/** Open invitations count too. */
export const MAX_STAFF = 100;
