import { needsBombayDonors } from '@veersetu/domain/blood/bombay';
import { donorGroupsFor } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor, type AskedGift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { isInReach } from '@veersetu/domain/matching/reach';
import { approachTo, timingOf, type Approach } from '@veersetu/domain/matching/routine';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { SHELF_FEWER_ALERTS_THAN } from '@veersetu/domain/matching/shelf-appeal';
import { lastChanceOf } from '@veersetu/domain/matching/wave-size';
import { dayOf, type Day } from '@veersetu/domain/time/days';
import { before } from '@veersetu/domain/time/durations';
import type { Donor, ReadyDonor } from '../donors/donor.schema.js';
import type { BloodRequest } from '../requests/request.schema.js';

/** Whom something wants to reach. */
export interface Appeal {
  subject: string;
  anchor: string;
  radiusKm: number;
  groups: readonly BloodGroup[];
  /** It is for Oh donors only. No other appeal goes to them. */
  bombay?: boolean;
  /** A centre's appeal for its shelf, which leaves out those who have answered another. */
  shelf?: boolean;
  gift: AskedGift;
  /** The day on which the donor must be eligible. */
  day: Day;
  leaveOut: readonly string[];
  /** The last moment at which a donation is in time. Without one, only donors' homes count. */
  giveBy?: Date;
}

export const appealOf = (request: BloodRequest, now: Date): Appeal => ({
  subject: request._id,
  anchor: request.anchor,
  radiusKm: request.radiusKm,
  groups: donorGroupsFor(request),
  bombay: needsBombayDonors(request),
  shelf: request.shelf,
  gift: giftAskedFor(request.component),
  day: dayOf(now),
  giveBy: lastChanceOf(request),
  leaveOut: [request.requester, ...request.pledges.map(({ donor }) => donor)],
});

/** Answers a function that says from where, and how soon, a donor can be asked about an appeal. */
export function approachesTo(
  { anchor, giveBy }: Appeal,
  places: PlaceDirectory,
  now: Date,
): (donor: ReadyDonor) => Approach | null {
  const kmFrom = (place: string): number => places.kmBetween(anchor, place);
  if (!giveBy) return (donor) => ({ anchor: donor.anchor, km: kmFrom(donor.anchor), weight: 1 });
  const timing = timingOf(giveBy, now);
  return (donor) => approachTo(donor, timing, kmFrom);
}

export const recentAlerts = ({ alerts }: Donor, now: Date): number =>
  alerts.filter(({ at }) => at > before(now, ALERT_CAP.period)).length;

export const isPaused = ({ pausedUntil, quietUntil, askedUntil }: Donor, now: Date): boolean =>
  (pausedUntil !== null && pausedUntil > dayOf(now)) ||
  [quietUntil, askedUntil].some((until) => until && until > now);

export const mayAlert = (donor: ReadyDonor, appeal: Appeal, km: number, now: Date): boolean =>
  appeal.groups.includes(donor.bloodGroup) &&
  (donor.bombay === true) === (appeal.bombay === true) &&
  isInReach(km, appeal.radiusKm, donor.maxDistanceKm) &&
  donor.pledgedTo === null &&
  !(appeal.shelf && donor.shelfPledge) &&
  !donor.held &&
  !appeal.leaveOut.includes(donor._id) &&
  donor.alertsOn &&
  !isPaused(donor, now) &&
  recentAlerts(donor, now) < (appeal.shelf ? SHELF_FEWER_ALERTS_THAN : ALERT_CAP.alerts) &&
  eligibilityOn(appeal.day, donor, appeal.gift).eligible;
