import { addDays, type Day } from '../time/days.js';
import { DAY } from '../time/durations.js';

export const MAX_ROSTER_ROWS = 5000;
/** People can be checked in and confirmed on the camp's day, and for this many days after it. */
export const DESK_DAYS = 14;
/** A walk-in whose check-in was undone can be put back for this long. */
export const UNDONE_KEPT = 1 * DAY;
export const INVITATIONS = { daysAhead: 14, km: 15, most: 500 } as const;

/** `needsCentre`: only a licensed blood centre may collect, so a camp must name one to be listed. */
export const CAMP_STATUSES = ['listed', 'needsCentre', 'over', 'cancelled', 'suspended'] as const;
export type CampStatus = (typeof CAMP_STATUSES)[number];

export const ATTENDANCES = ['coming', 'checkedIn', 'donated', 'revoked'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

export interface CampState {
  day: Day;
  centre: string | null;
  cancelled: boolean;
  suspended: boolean;
}

export function campStatus(
  { day, centre, cancelled, suspended }: CampState,
  today: Day,
): CampStatus {
  if (cancelled) return 'cancelled';
  if (suspended) return 'suspended';
  if (!centre) return 'needsCentre';
  return day < today ? 'over' : 'listed';
}

export const lastDeskDay = (day: Day): Day => addDays(day, DESK_DAYS);

export const isDeskOpen = (camp: CampState, today: Day): boolean =>
  campStatus(camp, camp.day) === 'listed' && camp.day <= today && today <= lastDeskDay(camp.day);
