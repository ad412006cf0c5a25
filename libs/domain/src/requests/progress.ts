import { after } from '../time/durations.js';
import { CONFIRMABLE_AFTER_END, MAX_LATE_PLEDGES } from './limits.js';
import type { PledgeStatus } from './statuses.js';

interface Pledged {
  status: PledgeStatus;
  /** The donor comes after a deadline that is still ahead. */
  late?: boolean;
  /** The place or the day has changed, and the donor has not said yes to the new one. */
  unconfirmed?: boolean;
  /** How many times likelier than others its donor was to come, when they made it. */
  reliability?: number;
}

/** A request's units, and its pledges in the order in which they were made. */
export interface Progress<P extends Pledged = Pledged> {
  units: number;
  pledges: readonly P[];
}

export const livePledges = <P extends Pledged>({ pledges }: Progress<P>): P[] =>
  pledges.filter(({ status }) => status === 'pledged');

export const isCover = ({ status, late, unconfirmed }: Pledged): boolean =>
  status === 'pledged' && !late && !unconfirmed;

/** The live pledges that the family can count on. Only these hold a place. */
export const coverPledges = <P extends Pledged>({ pledges }: Progress<P>): P[] =>
  pledges.filter(isCover);

/** The cover in ordinary pledges: one from a donor who often stays away counts for less. */
export const weightOfCover = (request: Progress): number =>
  coverPledges(request).reduce((sum, { reliability = 1 }) => sum + reliability, 0);

export const latePledges = <P extends Pledged>(request: Progress<P>): P[] =>
  livePledges(request).filter(({ late }) => late);

/** Once the deadline has passed nobody can meet it, so whoever comes is wanted. */
export const isLate = (arriveBy: Date, neededBy: Date, now: Date): boolean =>
  neededBy > now && arriveBy > neededBy;

export const unitsGiven = ({ pledges }: Progress): number =>
  pledges.filter(({ status }) => status === 'donated').length;

export const unitsNeeded = (request: Progress): number =>
  Math.max(0, request.units - unitsGiven(request));

/** Many who say yes do not come or are turned away, so half as many again may stand by. */
export const placesFor = (units: number): number => units + Math.ceil(units / 2);

export const pledgeCapacity = (request: Progress): number => placesFor(unitsNeeded(request));

export const isFull = (request: Progress): boolean =>
  coverPledges(request).length >= pledgeCapacity(request);

export const missingPledges = (request: Progress): number =>
  Math.max(0, unitsNeeded(request) - coverPledges(request).length);

export const standbyPledges = <P extends Pledged>(request: Progress<P>): P[] =>
  coverPledges(request).slice(unitsNeeded(request));

export const surplusPledges = <P extends Pledged>(request: Progress<P>): P[] => [
  ...coverPledges(request).slice(pledgeCapacity(request)),
  ...latePledges(request).slice(MAX_LATE_PLEDGES),
];

export const isConfirmationOpen = (endedAt: Date | null, now: Date): boolean =>
  endedAt === null || now <= after(endedAt, CONFIRMABLE_AFTER_END);
