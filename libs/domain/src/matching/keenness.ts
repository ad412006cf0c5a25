import { USUAL_SHOW_RATE } from './prior.js';

/** What a donor has done so far. */
export interface TrackRecord {
  /** Their yeses, against what an ordinary donor would have given to the same alerts. */
  yeses: number;
  expected: number;
  /** The pledges that they kept, and those that they did not. */
  came?: number;
  stayedAway?: number;
  /** From their past donations: see `habitOf`. */
  habit?: number;
}

/** The prior weighs as much as this many yeses. Donors differ widely, so it is light. */
const PRIOR_WEIGHT = 1;
/** One missed pledge may be bad luck, so the usual rate weighs as much as this many. */
const PRIOR_PLEDGES = 6;

/**
 * How many times likelier than an ordinary donor this one is to say yes: the mean of a gamma
 * posterior that starts from their habit. A stranger has 1, and so goes ahead of a stranger who has
 * only ever kept silent.
 */
export const willingnessOf = ({ yeses, expected, habit = 1 }: TrackRecord): number =>
  (PRIOR_WEIGHT + yeses) / (PRIOR_WEIGHT / habit + expected);

/** How many times likelier than an ordinary donor this one is to come, once they have said yes. */
export const reliabilityOf = ({ came = 0, stayedAway = 0 }: TrackRecord): number =>
  (came / USUAL_SHOW_RATE + PRIOR_PLEDGES) / (came + stayedAway + PRIOR_PLEDGES);

/** The score by which donors are asked: what an alert to them is worth, in alerts to a stranger. */
export const keennessOf = (record: TrackRecord): number =>
  willingnessOf(record) * reliabilityOf(record);
