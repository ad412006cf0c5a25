import { needsBombayDonors } from '../blood/bombay.js';
import type { Component } from '../blood/components.js';
import type { BloodGroup } from '../blood/groups.js';
import { HOUR, MINUTE, SECOND } from '../time/durations.js';

export const STOCK_LEVELS = ['available', 'low', 'none'] as const;
export type StockLevel = (typeof STOCK_LEVELS)[number];

export const STOCK_RADIUS_KM = 50;
/** How long a centre's own signal stands. */
export const SIGNAL_LIFETIME = 24 * HOUR;

/** Times of a search of the national network, each from its start. */
export const NETWORK_SEARCH = {
  /** Catalogues come one by one, and nothing marks the last. */
  answersWithin: 15 * SECOND,
  /** A search that brought nothing may be made again after this. */
  retriedAfter: 1 * MINUTE,
  /** Look-ups for the same place and blood share one search for this long. */
  covers: 10 * MINUTE,
  /** Longer than it covers, so that a page does not go empty while the next search is under way. */
  shownFor: 15 * MINUTE,
} as const;

/** What lies on a shelf. Whether another group would do for a patient is for the centre to say. */
export interface Product {
  bloodGroup: BloodGroup;
  bombay: boolean;
  component: Component;
}

/** Only red cells are set apart as Bombay blood: an Oh patient takes the plasma and platelets of O. */
export function productOf(given: {
  bloodGroup: BloodGroup;
  bombay?: boolean;
  component: Component;
}): Product {
  const { bloodGroup, component } = given;
  return { bloodGroup, bombay: needsBombayDonors(given), component };
}

export const productKey = ({ bloodGroup, bombay, component }: Product): string =>
  `${bloodGroup}${bombay ? 'h' : ''} ${component}`;
