import { openingsBetween } from '../centres/hours.js';
import { coverPledges, placesFor, unitsNeeded } from '../requests/progress.js';
import { elapsed, HOUR, MINUTE } from '../time/durations.js';
import type { Prior } from './prior.js';
import { QUICKEST_DONATION, yesesToCome, type Search } from './wave-size.js';

export interface Prospects extends Search {
  /** The yeses to expect from the donors within reach who have not been asked yet. */
  spareYeses: number;
}

/** From an alert to knowing that its pledge has failed, after which the place is offered again. */
const ROUND = 6 * HOUR;
/** From an alert to the donation, for the quickest and for nearly the slowest of those who come. */
const ALERT_TO_DONATION = { quickest: QUICKEST_DONATION, slowest: 6.5 * HOUR };
/** Further rounds add nothing that shows in a forecast. */
const MOST_ROUNDS = 4;
/** Donors who are asked while a centre is shut come when it opens, so this much of that time counts. */
const WHILE_SHUT = 4 * HOUR;

/** The time in which donors can be found and can give. Some is left for those who are on their way. */
function usableTime({ neededBy, centre }: Search, now: Date): number {
  const timeLeft = elapsed(now, neededBy);
  if (!centre?.hours || timeLeft <= 0) return timeLeft;
  const openings = openingsBetween(centre.hours, now, neededBy);
  const open = openings.reduce((sum, { from, until }) => sum + elapsed(from, until), 0);
  const last = openings.at(-1)?.until ?? now;
  return Math.max(MINUTE, Math.min(elapsed(now, last), open + WHILE_SHUT));
}

/** The chance that a donor who is alerted now, and who comes, has given within `time`. */
function inTime(time: number): number {
  const { quickest, slowest } = ALERT_TO_DONATION;
  return Math.min(1, Math.max(0, (time - quickest) / (slowest - quickest)));
}

/** The chance of no donation, of one, of two and so on, from donors who each have a chance of giving. */
const donationsFrom = (donors: readonly number[]): number[] =>
  donors.reduce(
    (counts, chance) =>
      [...counts, 0].map((same, given) => same * (1 - chance) + (counts[given - 1] ?? 0) * chance),
    [1],
  );

const times = (count: number, chance: number): number[] =>
  Array.from({ length: Math.max(0, count) }, () => chance);

/** If donors are plenty, the limit is time: a request holds only so many pledges in each round. */
function chanceWithinTime(units: number, live: number, time: number, showRate: number): number {
  if (units <= 0) return 1;
  if (time <= 0) return 0;
  const fresh = times(placesFor(units) - live, showRate * inTime(time));
  return donationsFrom([...times(live, showRate), ...fresh]).reduce(
    (sum, chance, given) =>
      sum + chance * chanceWithinTime(units - given, 0, time - ROUND, showRate),
    0,
  );
}

/** If time is plenty, the limit is donors. The donations from further yeses are Poisson. */
function chanceWithinSupply(units: number, live: number, yeses: number, showRate: number): number {
  const expected = yeses * showRate;
  const atLeast = (wanted: number): number => {
    let [rest, exactly] = [1, Math.exp(-expected)];
    for (let given = 0; given < wanted; exactly *= expected / ++given) rest -= exactly;
    return Math.max(0, rest);
  };
  return donationsFrom(times(live, showRate)).reduce(
    (sum, chance, given) => sum + chance * atLeast(units - given),
    0,
  );
}

/** The chance that all the units are given by the deadline, under the tighter of the two limits. */
export function chanceOfFilling(
  search: Prospects,
  { showRate }: Pick<Prior, 'showRate'>,
  now: Date,
): number {
  const timeLeft = Math.min(usableTime(search, now), MOST_ROUNDS * ROUND);
  const [units, live] = [unitsNeeded(search), coverPledges(search).length];
  const yeses = (yesesToCome(search, now) + search.spareYeses) * inTime(timeLeft);
  return Math.min(
    1,
    chanceWithinTime(units, live, timeLeft, showRate),
    chanceWithinSupply(units, live, yeses, showRate),
  );
}
