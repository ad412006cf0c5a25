import { DAY } from '../time/durations.js';

export const SEARCH_RADIUS_KM = 100;
export const ALERT_CAP = { alerts: 3, period: 7 * DAY } as const;

/** Where no more than this many donors fit this close by, all of them are asked at once. */
export const NEIGHBOURHOOD = { km: 15, donors: 20 } as const;
