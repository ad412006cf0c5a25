import { MAX_UNITS } from '../requests/limits.js';
import { HOUR } from '../time/durations.js';
import { ALERT_CAP } from './limits.js';
import { yesRateAt, type Prior } from './prior.js';

/** Requests within this distance of each other draw on the same donors. */
export const DISTRICT_KM = 25;

export interface District {
  donors: number;
  /** The units that the other open requests there ask for. */
  rivalUnits: number;
  /** Those of them that were asked for within `FRESH`. */
  freshUnits: number;
}

export const FRESH = 1 * HOUR;

/** At this share of a week's possible donations, open requests are outrunning the donors. */
const FULL_SCARCITY = 0.3;

/** From 0, where donors are plenty, to 1, where every alert spent here is lost to another patient. */
export function scarcityIn(
  { donors, rivalUnits }: Omit<District, 'freshUnits'>,
  prior: Prior,
): number {
  const weeksDonations = donors * ALERT_CAP.alerts * yesRateAt(prior, 0) * prior.showRate;
  // However few the donors, one small request next door must not silence another.
  return Math.min(1, rivalUnits / Math.max(MAX_UNITS, weeksDonations * FULL_SCARCITY));
}

/** An alert is then worth more than a message costs, so it goes on all of a donor's channels at once. */
export const isScarce = (scarcity: number): boolean => scarcity >= 0.5;

/** A surge is taken to go on for this many times `FRESH`. */
const SURGE_LASTS = 6;
/** The yeses that a rationed request comes to have, as measured on the simulated dengue day. */
const RATIONED_YESES = 1;

/** How many of the spare yeses within its reach a request can count on, if the pace of new ones holds. */
export function shareOfSpare(spareYeses: number, district: District, prior: Prior): number {
  const rivalUnits = district.rivalUnits + SURGE_LASTS * district.freshUnits;
  const scarcity = scarcityIn({ ...district, rivalUnits }, prior);
  return (1 - scarcity) * spareYeses + scarcity * Math.min(spareYeses, RATIONED_YESES);
}
