import { before, HOUR } from '../time/durations.js';
import { nextWithin, type DailyHours } from '../time/hours.js';

/** When a phone may ring, for a donor who has not chosen hours of their own. */
export const USUAL_HOURS: DailyHours = { from: 7, until: 22 };
/** A need this close is worth waking someone for. */
export const WORTH_WAKING_WITHIN = 6 * HOUR;

/** The first moment, from `now` on, at which a phone may ring. A donor's own hours always hold. */
export function mayRingAt(neededBy: Date, now: Date, askHours?: DailyHours | null): Date {
  if (askHours) return nextWithin(askHours, now);
  const morning = nextWithin(USUAL_HOURS, now);
  const urgentFrom = before(neededBy, WORTH_WAKING_WITHIN);
  return new Date(Math.max(Number(now), Math.min(Number(morning), Number(urgentFrom))));
}
