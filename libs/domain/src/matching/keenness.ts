/** A donor's answers so far, against what an ordinary donor would have given to the same alerts. */
export interface TrackRecord {
  yeses: number;
  expected: number;
}

/** The prior weighs as much as this many expected yeses. Donors differ widely, so it is light. */
const PRIOR_WEIGHT = 0.7;

/**
 * How many times likelier than an ordinary donor this one is to say yes: the mean of a gamma
 * posterior. A newcomer has 1, and so goes ahead of everyone who has only ever kept silent.
 */
export const keennessOf = ({ yeses, expected }: TrackRecord): number =>
  (PRIOR_WEIGHT + yeses) / (PRIOR_WEIGHT + expected);
