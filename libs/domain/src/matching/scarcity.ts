import { MAX_UNITS } from '../requests/limits.js';
import { ALERT_CAP } from './limits.js';
import { yesRateAt, type Prior } from './prior.js';

/** Requests within this distance of each other draw on the same donors. */
export const DISTRICT_KM = 25;

export interface District {
  donors: number;
  /** The units that the other open requests there ask for. */
  rivalUnits: number;
}

/** At this share of a week's possible donations, open requests are outrunning the donors. */
const FULL_SCARCITY = 0.3;

/** From 0, where donors are plenty, to 1, where every alert spent here is lost to another patient. */
export function scarcityIn({ donors, rivalUnits }: District, prior: Prior): number {
  const weeksDonations = donors * ALERT_CAP.alerts * yesRateAt(prior, 0) * prior.showRate;
  // However few the donors, one small request next door must not silence another.
  return Math.min(1, rivalUnits / Math.max(MAX_UNITS, weeksDonations * FULL_SCARCITY));
}
