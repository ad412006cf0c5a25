import { DEFAULT_ARRIVAL } from '../requests/limits.js';
import { after, elapsed, HOUR, MINUTE } from '../time/durations.js';
import { isAlwaysOpen, openingsBetween, WEEKDAYS, type DonorHours, type Opening } from './hours.js';

/** A donor needs this long to get there, so a shorter opening is of no use. */
const SHORTEST_OPENING = 1 * HOUR;
const HALF_HOUR = 30 * MINUTE;
const MOST_OFFERED = 5;

/** Over which an appeal's donors are spread, until its centre has given its own hours. */
const DAYTIME: DonorHours = { days: WEEKDAYS, opens: '09:00', closes: '17:00' };

const nextHalfHour = (time: Date): Date =>
  new Date(Math.ceil(Number(time) / HALF_HOUR) * HALF_HOUR);

/**
 * The openings in which a patient's donors are to come. There are none, and so any time will do,
 * when the blood is needed before the centre next opens: hours must not turn an emergency's donors away.
 */
export function bindingOpenings(
  hours: DonorHours | null | undefined,
  neededBy: Date,
  now: Date,
): Opening[] {
  if (!hours || isAlwaysOpen(hours)) return [];
  return openingsBetween(
    hours,
    now,
    neededBy > now ? neededBy : after(now, DEFAULT_ARRIVAL),
  ).filter(({ from, until }) => elapsed(from, until) >= SHORTEST_OPENING);
}

/** `wanted`, or else the last moment before it at which the centre is open, or soon after it first opens. */
export function intoOpenings(openings: readonly Opening[], wanted: Date): Date {
  const begun = openings.findLast(({ from }) => from <= wanted);
  if (begun) return begun.until < wanted ? begun.until : wanted;
  return openings[0] ? after(openings[0].from, SHORTEST_OPENING) : wanted;
}

/** A few times for a patient's donor to choose from: soon, and early in each later opening. */
export function timesWithin(openings: readonly Opening[], now: Date): Date[] {
  const soon = [HOUR, 2 * HOUR, DEFAULT_ARRIVAL].map((wait) => nextHalfHour(after(now, wait)));
  const later = openings
    .filter(({ from }) => from > now)
    .map(({ from }) => after(from, SHORTEST_OPENING));
  const times = new Set([...soon, ...later].map((time) => Number(intoOpenings(openings, time))));
  return [...times]
    .sort((one, other) => one - other)
    .slice(0, MOST_OFFERED)
    .map((time) => new Date(time));
}

/** The start of each whole hour that is left for an appeal's donors. */
export function slotsOf(hours: DonorHours | null | undefined, neededBy: Date, now: Date): Date[] {
  return openingsBetween(
    hours ?? DAYTIME,
    nextHalfHour(after(now, SHORTEST_OPENING)),
    neededBy,
  ).flatMap(({ from, until }) =>
    Array.from({ length: Math.floor(elapsed(from, until) / HOUR) }, (_, n) =>
      after(from, n * HOUR),
    ),
  );
}

/** Some of the slots in which the fewest donors are due, from the first such slot to the last. */
export function quietestSlots(slots: readonly Date[], taken: readonly Date[]): Date[] {
  const loads = slots.map(
    (slot) => taken.filter((time) => time >= slot && time < after(slot, HOUR)).length,
  );
  const least = Math.min(...loads);
  const quiet = slots.filter((_, index) => loads[index] === least);
  const step = Math.max(1, (quiet.length - 1) / (MOST_OFFERED - 1));
  return Array.from({ length: MOST_OFFERED }).flatMap((_, n) => quiet[Math.round(n * step)] ?? []);
}
