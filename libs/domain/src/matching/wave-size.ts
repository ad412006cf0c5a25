import { lastOpenAt, type DonorHours } from '../centres/hours.js';
import {
  coverPledges,
  missingPledges,
  pledgeCapacity,
  unitsNeeded,
  weightOfCover,
  type Progress,
} from '../requests/progress.js';
import { elapsed, HOUR, MINUTE } from '../time/durations.js';
import { timeWithin } from '../time/hours.js';
import type { Prior } from './prior.js';
import { USUAL_HOURS } from './quiet-hours.js';
import { canWait } from './routine.js';

export interface PastWave {
  at: Date;
  size: number;
  /** The yeses that it was expected to bring. */
  yeses: number;
  /** The share of them that can come in the night. */
  nightShare?: number;
}

export interface Search extends Progress {
  neededBy: Date;
  waves: readonly PastWave[];
  /** When its blood centre takes donors, if it has said. */
  centre?: { hours: DonorHours | null } | null;
}

/** The last moment at which a donation is in time: the deadline, or when the centre shuts before it. */
export const lastChanceOf = ({ neededBy, centre }: Search): Date =>
  centre?.hours ? lastOpenAt(centre.hours, neededBy) : neededBy;

/** Half of those who will ever answer an alert are taken to have done so in this time. */
const ANSWER_HALF_LIFE = 1 * HOUR;
/** A share of the time left beyond `from` is added to that, so that slow channels get their turn. */
const PATIENCE = { from: 18 * HOUR, share: 1 / 4, longest: 4 * HOUR };
/** With more time than this, a donor who does not come can be replaced, so nobody need stand by. */
const TIME_TO_REPLACE = 12 * HOUR;
/** From an alert to the donation. With less time, a margin would only bring more who are late. */
export const QUICKEST_DONATION = 1 * HOUR;
/** The margin over the open units is 1 with endless time, and 2 with this much left. */
const DOUBLE_MARGIN_AT = 3 * HOUR;
/** Yeses beyond the free places are turned away, so few more than those are sought. */
const YESES_PER_FREE_PLACE = 1.3;
/** In scarcity, the yeses kept on their way to a request that lacks one pledge. */
const RATION = 0.4;
/** A shortfall smaller than this share of what is wanted waits, rather than dribble out. */
const WORTH_A_WAVE = 0.3;

/** An exhausted search is woken when a donor turns up, so it need not look often. */
export const waveInterval = ({ poolExhausted }: { poolExhausted: boolean }): number =>
  poolExhausted ? 1 * HOUR : 10 * MINUTE;

/** Silence in the night is no answer, so a need that can wait does not widen until the morning. */
export function yesesToCome(search: Search, now: Date, halfLife = ANSWER_HALF_LIFE): number {
  const waits = canWait(lastChanceOf(search), now);
  const left = (time: number): number => 0.5 ** (time / halfLife);
  let toCome = 0;
  for (const { at, yeses, nightShare = 0 } of search.waves) {
    const awake = waits ? nightShare : 1;
    toCome += yeses * awake * left(elapsed(at, now));
    toCome += yeses * (1 - awake) * left(timeWithin(USUAL_HOURS, at, now));
  }
  return toCome;
}

/** Enough that the donations to expect from them and from the live pledges cover the open units. */
function inPlenty(search: Search, { showRate }: Prior, timeLeft: number): number {
  const isInReach = timeLeft > QUICKEST_DONATION;
  const isPressed = isInReach && timeLeft <= TIME_TO_REPLACE;
  if (missingPledges(search) === 0 && !isPressed) return 0;
  const margin = isInReach ? 1 + DOUBLE_MARGIN_AT / timeLeft : 1;
  const live = coverPledges(search).length;
  return Math.min(
    (unitsNeeded(search) * margin) / showRate - weightOfCover(search),
    (pledgeCapacity(search) - live) * YESES_PER_FREE_PLACE,
  );
}

/** Few enough that no yes is wasted, and most for the requests that are closest to being met. */
function inScarcity(search: Search, timeLeft: number): number {
  const missing = missingPledges(search);
  return missing > 0 && timeLeft > 0 ? RATION / missing : 0;
}

/** The size of the next wave, as the yeses that it should bring. `scarcity` runs from 0 to 1. */
export function yesesWanted(search: Search, prior: Prior, scarcity: number, now: Date): number {
  const timeLeft = elapsed(now, lastChanceOf(search));
  const wanted =
    (1 - scarcity) * inPlenty(search, prior, timeLeft) + scarcity * inScarcity(search, timeLeft);
  if (wanted <= 0) return 0;
  const patience = Math.min(
    PATIENCE.longest,
    Math.max(0, timeLeft - PATIENCE.from) * PATIENCE.share,
  );
  // In scarcity, whoever is not asked now is soon taken by another request.
  const shortfall = wanted - yesesToCome(search, now, ANSWER_HALF_LIFE + (1 - scarcity) * patience);
  return shortfall > WORTH_A_WAVE * wanted ? shortfall : 0;
}
