import { missingPledges, type Progress } from '../requests/progress.js';
import { DISTRICT_KM } from './scarcity.js';

const MAX_ALSO_LISTED = 2;

/**
 * When requests outrun donors, one alert lists other requests that have run out of people to ask,
 * the most urgent first, and counts once against the cap. This takes those requests, and answers a
 * function that picks for one donor, given their distance to each (Infinity if they cannot serve it).
 */
export function alsoListed<R extends Progress & { neededBy: Date }>(
  starved: readonly R[],
  now: Date,
): (kmTo: (request: R) => number) => R[] {
  const byUrgency = starved
    .filter((request) => request.neededBy > now && missingPledges(request) > 0)
    .sort((one, other) => Number(one.neededBy) - Number(other.neededBy));
  return (kmTo) =>
    byUrgency
      .values()
      .filter((request) => kmTo(request) <= DISTRICT_KM)
      .take(MAX_ALSO_LISTED)
      .toArray();
}
