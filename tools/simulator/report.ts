import { interval, mean } from './statistics.js';
import type { PolicyName, Trial } from './trial.js';

/** The trials of one scenario, for each policy that was run, seed by seed. */
export interface Study {
  scenario: string;
  trials: Partial<Record<PolicyName, Trial[]>>;
}

type Figure = Exclude<keyof Trial, 'forecasts'>;

export const LABELS: Record<PolicyName, string> = {
  veersetu: 'VeerSetu',
  released: 'Release 49b729d',
  limit: 'All-knowing',
  broadcast: 'Broadcast',
  batches: 'Small batches',
  once: 'Units + 2',
  unbound: 'Broadcast, any pledges',
};
const HEADINGS = {
  filledPercent: 'Filled in time, %',
  alertsPerUnit: 'Alerts a unit',
  rupeesPerUnit: 'Rupees a unit',
  yesPercent: 'Yeses, %',
  yesesPerUnit: 'Yeses a unit',
  minutesToPledge: 'Min. to a pledge',
  leftPercent: 'Donors lost, %',
} satisfies Partial<Record<Figure, string>>;
const COLUMN = 18;
/** A forecast is judged in each tenth of its range that holds at least this many requests. */
const FORECAST = { bands: 10, requests: 100, withinPoints: 10 };

export const valuesOf = ({ trials }: Study, policy: PolicyName, figure: Figure): number[] =>
  trials[policy]?.map((trial) => trial[figure]) ?? [];

export const verdict = (isMet: boolean, text: string): string =>
  `  ${isMet ? 'Met' : 'MISSED'}: ${text}`;

export function tableOf(study: Study): string {
  const figures = Object.keys(HEADINGS) as (keyof typeof HEADINGS)[];
  const row = (label: string, cells: string[]): string =>
    label.padEnd(24) + cells.map((cell) => cell.padStart(COLUMN)).join('');
  return [
    row(study.scenario, Object.values(HEADINGS)),
    ...(Object.keys(study.trials) as PolicyName[]).map((policy) =>
      row(
        `  ${LABELS[policy]}`,
        figures.map((figure) =>
          interval(valuesOf(study, policy, figure), figure.startsWith('yes') ? 2 : 1),
        ),
      ),
    ),
  ].join('\n');
}

/** Each comparison pairs the two policies on the same seed, and is made only if both were run. */
export function targetsOf(study: Study): string[] {
  if (!study.trials.veersetu) return [];
  const paired = (
    figure: Figure,
    other: PolicyName,
    compare: (ours: number, theirs: number) => number,
  ): number[] =>
    valuesOf(study, other, figure).map((theirs, seed) =>
      compare(valuesOf(study, 'veersetu', figure)[seed] ?? NaN, theirs),
    );
  const ratio = (figure: keyof typeof HEADINGS, other: PolicyName, atMost: number): string[] => {
    const ratios = paired(figure, other, (ours, theirs) => ours / theirs);
    if (ratios.length === 0 || study.scenario !== 'metro') return [];
    const text = `${HEADINGS[figure]}: ${interval(ratios, 3)} times ${LABELS[other]}, at most ${atMost}`;
    return [verdict(mean(ratios) <= atMost, text)];
  };
  const lead = paired('filledPercent', 'released', (ours, theirs) => ours - theirs);
  const filled = `Filled: ${interval(lead)} points over ${LABELS.released}, at least 0`;
  return [
    ...(lead.length > 0 ? [verdict(mean(lead) >= 0, filled)] : []),
    ...ratio('alertsPerUnit', 'released', 0.6),
    ...ratio('rupeesPerUnit', 'released', 0.5),
    ...ratio('alertsPerUnit', 'limit', 1.5),
    ...ratio('alertsPerUnit', 'broadcast', 0.1),
  ];
}

/** How the chance that families were first shown compares with what then happened. */
export function calibrationOf(forecasts: Trial['forecasts']): string[] {
  if (forecasts.length === 0) return [];
  const summed = (some: Trial['forecasts']): { told: number; filled: number; count: number } => ({
    told: 100 * mean(some.map(({ forecast }) => forecast)),
    filled: 100 * mean(some.map(({ filled }) => Number(filled))),
    count: some.length,
  });
  const bandOf = ({ forecast }: Trial['forecasts'][number]): number =>
    Math.min(FORECAST.bands - 1, Math.floor(forecast * FORECAST.bands));
  const bands = [...Map.groupBy(forecasts, bandOf).values()]
    .map(summed)
    .filter(({ count }) => count >= FORECAST.requests)
    .sort((one, other) => one.told - other.told);
  const worst = Math.max(0, ...bands.map(({ told, filled }) => Math.abs(told - filled)));
  const listed = bands.map(
    ({ told, filled, count }) => `${told.toFixed(0)}/${filled.toFixed(0)} (${count})`,
  );

  const share = summed(forecasts).filled / 100;
  const brier = mean(forecasts.map(({ forecast, filled }) => (forecast - Number(filled)) ** 2));
  const constant = share * (1 - share);
  return [
    verdict(
      worst <= FORECAST.withinPoints,
      `Forecast: out by ${worst.toFixed(1)} points at most. Told/filled: ${listed.join(', ')}`,
    ),
    verdict(
      brier < constant,
      `Brier score: ${brier.toFixed(3)}, and the best constant's ${constant.toFixed(3)}`,
    ),
  ];
}
