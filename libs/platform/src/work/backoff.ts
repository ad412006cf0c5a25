export interface Backoff {
  first: number;
  longest: number;
}

/** The wait after a number of failures in a row: it doubles each time, up to the longest. */
export const backoffAfter = (failures: number, { first, longest }: Backoff): number =>
  Math.min(longest, first * 2 ** Math.max(0, failures - 1));
