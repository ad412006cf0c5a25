/** Distances are told apart only by band. Each number is a band's far edge, in km. */
export const BAND_EDGES = [3, 6, 10, 15, 25, 50, Infinity] as const;

export function bandOf(km: number): number {
  let band = 0;
  while (km > (BAND_EDGES[band] ?? Infinity)) band += 1;
  return band;
}

export interface Tally {
  tries: number;
  hits: number;
}

/** What the platform has seen lately. */
export interface Outcomes {
  /** By band. Each alert counts as its donor's willingness, or choosing keen donors would flatter the rest. */
  alerts: readonly Tally[];
  /** Pledges that ran their course, and how many became donations. */
  pledges: Tally;
}

/** What to expect of a donor of whom nothing is known. */
export interface Prior {
  yesByBand: readonly number[];
  showRate: number;
}

export const USUAL_SHOW_RATE = 0.6;

/** Where a new installation starts: published response to one appeal is 3 to 4 %, less from afar. */
const FIRST_GUESS: Prior = {
  yesByBand: [0.03, 0.026, 0.022, 0.018, 0.013, 0.008, 0.003],
  showRate: USUAL_SHOW_RATE,
};
/** A guess weighs as much as this many observed hits. */
const GUESS_WEIGHT = 10;

const NOTHING: Tally = { tries: 0, hits: 0 };

const smoothed = ({ tries, hits }: Tally, guess: number): number =>
  (hits + GUESS_WEIGHT) / (tries + GUESS_WEIGHT / guess);

/** Learns the overall level from every alert, and then each band's departure from it. */
export function learnPrior({ alerts, pledges }: Outcomes): Prior {
  const bands = FIRST_GUESS.yesByBand.map((guess, band) => ({
    guess,
    ...(alerts[band] ?? NOTHING),
  }));
  const overall = bands.reduce(
    (sum, { guess, tries, hits }) => ({ tries: sum.tries + tries * guess, hits: sum.hits + hits }),
    NOTHING,
  );
  const level = smoothed(overall, 1);
  return {
    yesByBand: bands.map((band) => Math.min(1, smoothed(band, band.guess * level))),
    showRate: smoothed(pledges, FIRST_GUESS.showRate),
  };
}

export const yesRateAt = ({ yesByBand }: Prior, km: number): number => yesByBand[bandOf(km)] ?? 0;
