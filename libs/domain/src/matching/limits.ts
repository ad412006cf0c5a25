import { DAY, HOUR, MINUTE } from '../time/durations.js';

export const SEARCH_RADIUS_KM = 100;
export const ALERT_CAP = { alerts: 3, period: 7 * DAY } as const;

/** Where no more than this many donors fit this close by, all of them are asked at once. */
export const NEIGHBOURHOOD = { km: 15, donors: 20 } as const;

/** The prior is learned from this many of the latest alerts that are old enough to have been answered. */
export const LEARNING = { alerts: 50_000, after: 3 * HOUR, every: 10 * MINUTE } as const;
