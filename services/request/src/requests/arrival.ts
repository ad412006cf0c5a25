import {
  CLOCK_TOLERANCE,
  DEFAULT_ARRIVAL,
  REMINDER_BEFORE_ARRIVAL,
} from '@veersetu/domain/requests/limits';
import { isLate } from '@veersetu/domain/requests/progress';
import { after, before } from '@veersetu/domain/time/durations';
import { badField } from '@veersetu/platform/calls/problem';
import { expiryOf, giveByOf } from './lifecycle.js';
import type { BloodRequest, Pledge } from './request.schema.js';

function usualArrival(request: BloodRequest, now: Date): Date {
  const [soon, planned] = [after(now, DEFAULT_ARRIVAL), giveByOf(request)];
  if (planned && planned > soon) return planned;
  return isLate(soon, request.neededBy, now) ? request.neededBy : soon;
}

export function arrivalOf(
  request: BloodRequest,
  asked: Date | undefined,
  now: Date,
): Pick<Pledge, 'arriveBy' | 'remindAt' | 'late'> {
  if (asked && asked < before(now, CLOCK_TOLERANCE)) throw badField('arriveBy', 'inPast');
  if (asked && asked > expiryOf(request)) throw badField('arriveBy', 'afterRequestExpires');
  const arriveBy = asked ?? usualArrival(request, now);
  const remindAt = before(arriveBy, REMINDER_BEFORE_ARRIVAL);
  return {
    arriveBy,
    late: isLate(arriveBy, request.neededBy, now),
    remindAt: remindAt > after(now, CLOCK_TOLERANCE) ? remindAt : null,
  };
}

/**
 * Moves the deadline. A planned transfusion takes along the donors who were coming for its day,
 * and asks them again if it is now sooner.
 */
export function moveDeadline(request: BloodRequest, neededBy: Date, now: Date): void {
  const was = giveByOf(request);
  request.neededBy = neededBy;
  const giveBy = giveByOf(request);
  if (!giveBy || Number(giveBy) === Number(was)) return;
  for (const pledge of request.pledges.filter(({ status }) => status === 'pledged')) {
    if (Number(pledge.arriveBy) === Number(was) || pledge.arriveBy > giveBy) {
      pledge.unconfirmed ||= pledge.arriveBy > giveBy;
      Object.assign(pledge, arrivalOf(request, undefined, now));
    }
  }
}
