import { verdict } from './report.js';
import { APPEAL, type Scenario } from './scenarios.js';
import { interval, mean, sum } from './statistics.js';
import { runTrial, type Trial } from './trial.js';

/** One appeal a week for this many donors. In the metro that adds two thirds to what patients ask for. */
const DONORS_FOR_ONE_A_WEEK = 7000;
const POINTS_ALLOWED = 1;

/** What blood centres' appeals cost patients: the same patients and donors, with appeals and without. */
export async function costOfAppeals(
  scenario: Scenario,
  seeds: readonly number[],
  without: readonly Trial[],
): Promise<string> {
  const donors = sum(scenario.donors.map(({ count }) => count));
  const appealsADay = donors / DONORS_FOR_ONE_A_WEEK / 7;
  const beside: Trial[] = [];
  for (const seed of seeds)
    beside.push(await runTrial({ ...scenario, appealsADay }, 'veersetu', 0, seed));
  const lost = beside.map((it, seed) => (without[seed]?.filledPercent ?? NaN) - it.filledPercent);
  const brought = interval(
    beside.map(({ shelfUnits }) => shelfUnits),
    0,
  );
  return verdict(
    mean(lost) <= POINTS_ALLOWED,
    `Appeals for ${APPEAL.units} donors, ${(7 * appealsADay).toFixed(1)} a week, bring ${brought} units and cost patients ${interval(lost)} points of fill, at most ${POINTS_ALLOWED}`,
  );
}
