import { readFileSync } from 'node:fs';
import { habitOf, type DonationHistory } from '@veersetu/domain/matching/history';
import { keennessOf } from '@veersetu/domain/matching/keenness';
import { parse } from 'csv-parse/sync';
import { randomLcg } from 'd3-random';
import { z } from 'zod';
import { METRO } from './scenarios.js';
import { aucOf, interval, topFifthLift, type Scored } from './statistics.js';
import { World } from './world.js';

const RESAMPLES = 1000;
/** At this many alerts about a quarter of the simulated donors say yes, as a quarter of the real ones gave. */
const ALERTS = 10;

const count = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .transform(Number);
const row = z.object({ Recency: count, Frequency: count, Time: count, target: z.enum(['0', '1']) });

/** The production score of a donor who has had no alert yet. */
const scoreOf = (history: DonationHistory): number =>
  keennessOf({ yeses: 0, expected: 0, habit: habitOf(history) });

function readDonors(file: string): Scored[] {
  const records: unknown[] = parse(readFileSync(file), {
    columns: true,
    bom: true,
    trim: true,
    skip_empty_lines: true,
  });
  const donors = records.map((record, index) => {
    const { data, error } = row.safeParse(record);
    if (!data) {
      throw new Error(
        `Row ${index + 1} has no usable ${String(error.issues[0]?.path[0])}. The columns are Recency and Time (months since the last and the first donation), Frequency (donations), and target (1 if they gave again, else 0).`,
      );
    }
    const { Frequency: count, Time: monthsSinceFirst, Recency: monthsSinceLast } = data;
    return {
      score: scoreOf({ count, monthsSinceFirst, monthsSinceLast }),
      happened: data.target === '1',
    };
  });
  if (new Set(donors.map(({ happened }) => happened)).size < 2)
    throw new Error('The table needs donors who gave again, and donors who did not.');
  return donors;
}

/** A figure, with the middle 95 % of its values over resampled tables. */
function withInterval(
  donors: readonly Scored[],
  figure: (some: readonly Scored[]) => number,
): string {
  const random = randomLcg(1);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    figure(donors.flatMap(() => donors[Math.floor(random() * donors.length)] ?? [])),
  )
    .filter(Number.isFinite)
    .sort((one, other) => one - other);
  const at = (share: number): string =>
    (resampled[Math.floor(share * resampled.length)] ?? NaN).toFixed(2);
  return `${figure(donors).toFixed(2)} (95 % interval ${at(0.025)} to ${at(0.975)})`;
}

/** How well the production score foretells who gave again, in a table of real donors. */
export function judgeOnTable(file: string): string {
  const donors = readDonors(file);
  return [
    `${donors.length} donors, of whom ${donors.filter((it) => it.happened).length} gave again. Nothing is fitted to them here.`,
    `AUC ${withInterval(donors, aucOf)}`,
    `Top fifth's lift ${withInterval(donors, topFifthLift)}`,
  ].join('\n');
}

/** The same for the simulated donors who bring a history, which must tell no more than a real one. */
export function judgeSimulated(seeds: readonly number[]): string {
  const aucs = seeds.map((seed) => {
    const world = new World(METRO, seed);
    return aucOf(
      world.people.flatMap(({ rate, life: { told } }) =>
        told.history
          ? { score: scoreOf(told.history), happened: world.random() >= (1 - rate) ** ALERTS }
          : [],
      ),
    );
  });
  return `Their histories foretell a yes within ${ALERTS} alerts with an AUC of ${interval(aucs, 3)}.`;
}
