import {
  bindingOpenings,
  intoOpenings,
  quietestSlots,
  slotsOf,
  timesWithin,
} from '@veersetu/domain/centres/arrival-times';
import type { Opening } from '@veersetu/domain/centres/hours';
import {
  CLOCK_TOLERANCE,
  DEFAULT_ARRIVAL,
  REMINDER_BEFORE_ARRIVAL,
} from '@veersetu/domain/requests/limits';
import { isLate, livePledges } from '@veersetu/domain/requests/progress';
import { after, before } from '@veersetu/domain/time/durations';
import { badField } from '@veersetu/platform/calls/problem';
import { expiryOf, giveByOf, isOutsideHours } from './lifecycle.js';
import type { BloodRequest, Pledge } from './request.schema.js';

const openingsOf = ({ centre, neededBy }: BloodRequest, now: Date): Opening[] =>
  bindingOpenings(centre?.hours, neededBy, now);

/** An appeal is over for donors once its centre has no hour left for them. */
export const isAppealOver = ({ shelf, centre, neededBy }: BloodRequest, now: Date): boolean =>
  shelf === true &&
  (neededBy <= now || (!!centre?.hours && slotsOf(centre.hours, neededBy, now).length === 0));

/** The times to offer a donor, where an appeal or the centre's hours decide them. */
export function offeredArrivals(request: BloodRequest, now: Date): Date[] {
  if (request.status !== 'open') return [];
  if (request.shelf) {
    const taken = livePledges(request).map(({ arriveBy }) => arriveBy);
    return quietestSlots(slotsOf(request.centre?.hours, request.neededBy, now), taken);
  }
  const [openings, planned] = [openingsOf(request, now), giveByOf(request)];
  if (openings.length === 0) return [];
  return planned && planned > after(now, DEFAULT_ARRIVAL)
    ? [intoOpenings(openings, planned)]
    : timesWithin(openings, now);
}

function usualArrival(request: BloodRequest, now: Date): Date {
  const slot = request.shelf && offeredArrivals(request, now)[0];
  if (slot) return slot;
  const [soon, planned] = [after(now, DEFAULT_ARRIVAL), giveByOf(request)];
  const inTime = isLate(soon, request.neededBy, now) ? request.neededBy : soon;
  return intoOpenings(openingsOf(request, now), planned && planned > soon ? planned : inTime);
}

export function arrivalOf(
  request: BloodRequest,
  asked: Date | undefined,
  now: Date,
): Pick<Pledge, 'arriveBy' | 'remindAt' | 'late'> {
  if (asked && asked < before(now, CLOCK_TOLERANCE)) throw badField('arriveBy', 'inPast');
  if (asked && request.shelf && asked > request.neededBy) throw badField('arriveBy', 'afterAppeal');
  if (asked && isOutsideHours(request, asked, now)) throw badField('arriveBy', 'outsideHours');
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
  const forItsDay = was && [was, intoOpenings(openingsOf(request, now), was)].map(Number);
  request.neededBy = neededBy;
  const giveBy = giveByOf(request);
  if (!giveBy || Number(giveBy) === Number(was)) return;
  for (const pledge of request.pledges.filter(({ status }) => status === 'pledged')) {
    if (forItsDay?.includes(Number(pledge.arriveBy)) || pledge.arriveBy > giveBy) {
      pledge.unconfirmed ||= pledge.arriveBy > giveBy;
      Object.assign(pledge, arrivalOf(request, undefined, now));
    }
  }
}
