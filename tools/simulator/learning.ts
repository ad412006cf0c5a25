import { DAY } from '@veersetu/domain/time/durations';
import { METRO } from './scenarios.js';
import { interval } from './statistics.js';
import { figuresOf, simulate, type Figures, type PolicyName } from './trial.js';
import { START } from './world.js';

const PERIODS = 4;
const COLUMN = 26;

async function periodsOf(policy: PolicyName, seed: number): Promise<Figures[]> {
  const { requests } = await simulate({ ...METRO, days: PERIODS * METRO.days }, policy, 0, seed);
  const periods = Map.groupBy(requests, ({ at }) => Math.floor((at - START) / DAY / METRO.days));
  return [...periods.values()].map(figuresOf);
}

/** How the policy closes on the all-knowing one as it comes to know the metro's donors. */
export async function learningCurve(seeds: readonly number[]): Promise<string> {
  const runs: Record<'ours' | 'limit', Figures[]>[] = [];
  for (const seed of seeds) {
    runs.push({ ours: await periodsOf('veersetu', seed), limit: await periodsOf('limit', seed) });
  }
  const line = (cells: string[]): string => cells.map((cell) => cell.padStart(COLUMN)).join('');
  const rows = Array.from({ length: PERIODS }, (_, period) => {
    const values = (policy: 'ours' | 'limit', figure: keyof Figures): number[] =>
      runs.map((run) => run[policy][period]?.[figure] ?? NaN);
    const limits = values('limit', 'alertsPerUnit');
    const ratios = values('ours', 'alertsPerUnit').map((ours, seed) => ours / (limits[seed] ?? 0));
    const columns = [values('ours', 'yesPercent'), values('limit', 'yesPercent'), ratios];
    return line([String((period + 1) * METRO.days), ...columns.map((it) => interval(it, 2))]);
  });
  const headings = ['Up to day', 'Yeses, %', 'All-knowing', 'Alerts, times all-knowing'];
  return [line(headings), ...rows].join('\n');
}
