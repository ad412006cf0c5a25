/** Student's t for a 95 % interval, by degrees of freedom from 1. Past the table it is about 2.1. */
const T_95 = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14];

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? NaN;

/** Half the width of the mean's 95 % confidence interval. */
export function marginOf(values: readonly number[]): number {
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return (T_95[values.length - 2] ?? 2.1) * Math.sqrt(variance);
}

export const interval = (values: number[], digits = 1): string =>
  values.every(Number.isFinite)
    ? `${mean(values).toFixed(digits)} ± ${marginOf(values).toFixed(digits)}`
    : 'never';

export interface Scored {
  score: number;
  happened: boolean;
}

/** The chance that one to whom it happened scores above one to whom it did not. A tie is half. */
export function aucOf(cases: readonly Scored[]): number {
  const ties = [...Map.groupBy(cases, ({ score }) => score)].sort(([one], [other]) => one - other);
  let [pairs, below] = [0, 0];
  for (const [, tied] of ties) {
    const happened = tied.filter((it) => it.happened).length;
    pairs += happened * (below + (tied.length - happened) / 2);
    below += tied.length - happened;
  }
  return pairs / (below * (cases.length - below));
}

/** How many times as often it happened to the best-scored fifth as to all. A tie is shared out. */
export function topFifthLift(cases: readonly Scored[]): number {
  const rateOf = (some: readonly Scored[]): number => mean(some.map((it) => Number(it.happened)));
  const size = Math.ceil(cases.length / 5);
  const edge = cases.map(({ score }) => score).sort((one, other) => other - one)[size - 1] ?? 0;
  const above = cases.filter(({ score }) => score > edge);
  const tied = cases.filter(({ score }) => score === edge);
  const happened = above.filter((it) => it.happened).length + (size - above.length) * rateOf(tied);
  return happened / size / rateOf(cases);
}
