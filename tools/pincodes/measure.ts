import { readFileSync } from 'node:fs';
import { distanceKm } from '@veersetu/domain/places/distance';
import { parse } from 'csv-parse/sync';
import type { Row } from './table.js';

export const NEAR_KM = 10;

export interface Gap {
  precision: Row['precision'];
  km: number;
}

type Site = Partial<Record<'pincode' | 'lat' | 'lon', string>>;

/** How far each site that has coordinates and a listed pincode lies from that pincode's point. */
export function gapsTo(sitesFile: string, rows: readonly Row[]): Gap[] {
  const listed = new Map(rows.map((row) => [row.pincode, row]));
  const sites = parse<Site>(readFileSync(sitesFile), { columns: true, bom: true });
  const gaps = sites.flatMap(({ pincode = '', lat, lon }) => {
    const row = listed.get(pincode);
    if (!row || !lat || !lon) return [];
    return {
      precision: row.precision,
      km: distanceKm(row, { lat: Number(lat), lon: Number(lon) }),
    };
  });
  if (gaps.length === 0) throw new Error(`No row of ${sitesFile} has a pincode, lat and lon.`);
  return gaps;
}

export const shareNear = (gaps: readonly Gap[]): number =>
  gaps.filter(({ km }) => km <= NEAR_KM).length / gaps.length;

export function summary(gaps: readonly Gap[]): string {
  const median = gaps.map(({ km }) => km).sort((a, b) => a - b)[Math.floor(gaps.length / 2)];
  const percent = (100 * shareNear(gaps)).toFixed(1);
  return `${percent}% of ${gaps.length} sites within ${NEAR_KM} km, median ${median?.toFixed(1)} km`;
}
