import { isDeepStrictEqual } from 'node:util';
import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { bindingOpenings } from '@veersetu/domain/centres/arrival-times';
import { isOpenAt } from '@veersetu/domain/centres/hours';
import { LAPSES_AFTER_CHECK_IN } from '@veersetu/domain/centres/limits';
import { giveByFor } from '@veersetu/domain/circles/timetable';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { NATIONWIDE_KM } from '@veersetu/domain/matching/reach';
import { EXPIRES_AFTER_DEADLINE, LAPSES_AFTER_ARRIVAL } from '@veersetu/domain/requests/limits';
import {
  isFull,
  isLate,
  latePledges,
  livePledges,
  missingPledges,
  surplusPledges,
  unitsNeeded,
} from '@veersetu/domain/requests/progress';
import { reservedUntil } from '@veersetu/domain/requests/state';
import type { Ending } from '@veersetu/domain/requests/statuses';
import { dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { waitingOf } from '@veersetu/domain/matching/backlog';
import { risksOf, riskTimes } from '@veersetu/domain/requests/risks';
import type { BloodRequest, Pledge } from './request.schema.js';

// A request's rules. They change the plain object that they are given, and do no I/O.

/** An appeal stays open only until its last donors have been seen. */
export const expiryOf = ({ neededBy, shelf }: BloodRequest): Date =>
  after(neededBy, shelf ? LAPSES_AFTER_ARRIVAL : EXPIRES_AFTER_DEADLINE);

/** When donors should come, if the transfusion is a planned one. */
export const giveByOf = ({ circleId, neededBy }: BloodRequest): Date | null =>
  circleId ? giveByFor(dayOf(neededBy)) : null;

const lapseOf = ({ arriveBy, arrivedAt }: Pledge): Date =>
  arrivedAt ? after(arrivedAt, LAPSES_AFTER_CHECK_IN) : after(arriveBy, LAPSES_AFTER_ARRIVAL);

export function isOutsideHours(
  { centre, shelf, neededBy }: BloodRequest,
  time: Date,
  now: Date,
): boolean {
  if (!centre?.hours || isOpenAt(centre.hours, time)) return false;
  return shelf === true || bindingOpenings(centre.hours, neededBy, now).length > 0;
}

/** Nobody should travel to a closed door, so those whom new hours leave out are asked again. */
function followHours(request: BloodRequest, before: BloodRequest, now: Date): void {
  if (isDeepStrictEqual(request.centre?.hours, before.centre?.hours)) return;
  for (const pledge of livePledges(request)) {
    if (!pledge.arrivedAt && pledge.arriveBy > now && isOutsideHours(request, pledge.arriveBy, now))
      pledge.unconfirmed = true;
  }
}

function release(pledges: readonly Pledge[]): void {
  for (const pledge of pledges) pledge.status = 'released';
}

export function end(request: BloodRequest, ending: Ending, now: Date): void {
  request.status = ending;
  request.endedAt = now;
  request.lookAgainAt &&= null;
  for (const pledge of livePledges(request)) pledge.cutShort = !request.movedTo;
  release(livePledges(request));
}

/** The donor may have given, and has not said whether they did. */
export const isDonorAsked = ({ status, cutShort, saysDonated }: Pledge): boolean =>
  (status === 'lapsed' || (status === 'released' && cutShort === true)) && saysDonated === null;

/** Someone who stops being late joins the end of the line, behind those who were in time. */
function markLate(request: BloodRequest, now: Date): void {
  const wereLate = latePledges(request);
  for (const pledge of livePledges(request))
    pledge.late = !pledge.arrivedAt && isLate(pledge.arriveBy, request.neededBy, now);
  const joining = wereLate.filter(({ late }) => !late);
  request.pledges = [...request.pledges.filter((it) => !joining.includes(it)), ...joining];
}

/** Applies what the passing of time has brought: the deadline, reminders, lapses and expiry. */
export function passTime(request: BloodRequest, now: Date): void {
  if (request.status !== 'open') return;
  markLate(request, now);
  for (const pledge of livePledges(request)) {
    if (lapseOf(pledge) <= now) pledge.status = 'lapsed';
    else if (pledge.remindAt && pledge.remindAt <= now) pledge.remindAt = null;
  }
  if (request.lookAgainAt && request.lookAgainAt <= now) request.lookAgainDue = true;
  if (expiryOf(request) <= now) end(request, 'expired', expiryOf(request));
}

/** Takes an undelivered alert's share out of its wave, so that someone else is asked in its place. */
export function stopWaitingFor(request: BloodRequest, sentAt: Date | null, now: Date): void {
  request.alerted -= 1;
  const wave = request.waves.find(({ at, size }) => size > 0 && Number(at) === Number(sentAt));
  if (!wave) return;
  wave.yeses -= wave.yeses / wave.size;
  wave.size -= 1;
  request.nextWaveAt &&= now;
}

function nextTimer(request: BloodRequest, now: Date): Date {
  const times = livePledges(request).map((pledge) => pledge.remindAt ?? lapseOf(pledge));
  if (latePledges(request).length > 0) times.push(request.neededBy);
  if (missingPledges(request) > 0) times.push(...riskTimes(request, now));
  if (request.lookAgainAt && !request.lookAgainDue) times.push(request.lookAgainAt);
  return new Date(Math.min(...[expiryOf(request), ...times].map(Number)));
}

/** Brings up to date what follows from an open request's alerts and from the clock. */
export function noteRisks(request: BloodRequest, now: Date): void {
  if (!request.nextWaveAt) request.heldBack = false;
  request.waiting = waitingOf(request, now);
  request.riskCount = risksOf(request, now).length;
  request.timerAt = nextTimer(request, now);
}

/** No centre has Oh blood in stock to swap for a replacement donor's, and few towns have a donor. */
function setScope(request: BloodRequest): void {
  if (needsBombayDonors(request)) {
    request.anyGroup = false;
    request.radiusKm = NATIONWIDE_KM;
  } else if (request.radiusKm === NATIONWIDE_KM) {
    request.radiusKm = SEARCH_RADIUS_KM;
  }
}

const TARGET = ['anchor', 'bloodGroup', 'component', 'anyGroup', 'radiusKm'] as const;

function scheduleSearch(request: BloodRequest, before: BloodRequest, now: Date): void {
  const isRetargeted = TARGET.some((field) => request[field] !== before[field]);
  if (isRetargeted) {
    request.waves = [];
    request.outlook = null;
    request.poolExhausted = request.toldPoolExhausted = false;
  }
  const hasNews =
    isRetargeted ||
    request.reserved !== before.reserved ||
    request.unverified !== before.unverified ||
    missingPledges(request) > missingPledges(before) ||
    Number(request.neededBy) !== Number(before.neededBy);
  if (isFull(request)) request.nextWaveAt = null;
  else if (hasNews || !request.nextWaveAt) request.nextWaveAt = reservedUntil(request, now) ?? now;
}

/** Draws the consequences of any change, so that no caller has to remember them. */
export function applyConsequences(request: BloodRequest, before: BloodRequest, now: Date): void {
  if (request.status === 'open' && unitsNeeded(request) === 0) end(request, 'fulfilled', now);
  if (request.status !== 'open') {
    request.timerAt = request.nextWaveAt = null;
    return;
  }
  setScope(request);
  followHours(request, before, now);
  markLate(request, now);
  if (!request.unverified) request.capped = false;
  release(livePledges(request).filter((pledge) => !bloodFits(pledge, request)));
  release(surplusPledges(request));
  scheduleSearch(request, before, now);
  noteRisks(request, now);
}
