import { SEARCH_RADIUS_KM } from './limits.js';

/** How far an administrator can widen one request's search. */
export const WIDEST_SEARCH_KM = 300;

/** A donor who kept the usual limit follows a widened search. A smaller limit always holds. */
export const donorReachKm = (maxDistanceKm: number): number =>
  maxDistanceKm < SEARCH_RADIUS_KM ? maxDistanceKm : WIDEST_SEARCH_KM;

export const isInReach = (km: number, radiusKm: number, maxDistanceKm: number): boolean =>
  km <= Math.min(radiusKm, donorReachKm(maxDistanceKm));
