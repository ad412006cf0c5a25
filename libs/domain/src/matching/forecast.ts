import { livePledges, pledgeCapacity, unitsNeeded } from '../requests/progress.js';
import { elapsed, HOUR } from '../time/durations.js';
import type { Prior } from './prior.js';
import { yesesToCome, type Search } from './wave-size.js';

export interface Prospects extends Search {
  /** The yeses to expect from the donors within reach who have not been asked yet. */
  spareYeses: number;
}

/** From a pledge to knowing that it has failed, after which its place can be filled again. */
const PLEDGE_CYCLE = 5 * HOUR;
/** From an alert to the donation, for most of those who come. */
const ALERT_TO_DONATION = 4 * HOUR;

/** The chance of at least `wanted` hits in `tries`. */
function atLeast(wanted: number, tries: number, chance: number): number {
  let [term, below] = [(1 - chance) ** tries, 0];
  for (let hits = 0; hits < wanted; hits++) {
    below += term;
    term *= (Math.max(0, tries - hits) / (hits + 1)) * (chance / (1 - chance));
  }
  return Math.max(0, 1 - below);
}

/**
 * The chance that all the units are given by the deadline. Further yeses are taken to be Poisson,
 * up to as many pledges as the request has time to go through, and each pledge may not come.
 */
export function chanceOfFilling(
  search: Prospects,
  { showRate }: Pick<Prior, 'showRate'>,
  now: Date,
): number {
  const timeLeft = elapsed(now, search.neededBy);
  if (timeLeft <= 0) return 0;
  const live = livePledges(search).length;
  const places = Math.round(pledgeCapacity(search) * Math.max(1, timeLeft / PLEDGE_CYCLE));
  const inTime = Math.min(1, timeLeft / ALERT_TO_DONATION);
  const supply = (yesesToCome(search.waves, now) + search.spareYeses) * inTime;

  let [chance, exactly, more] = [0, Math.exp(-supply), 1];
  for (let yeses = 0; live + yeses < places; yeses++) {
    chance += exactly * atLeast(unitsNeeded(search), live + yeses, showRate);
    more -= exactly;
    exactly *= supply / (yeses + 1);
  }
  return chance + Math.max(0, more) * atLeast(unitsNeeded(search), places, showRate);
}
