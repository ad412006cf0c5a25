import { distanceKm, type Point } from '@veersetu/domain/places/distance';

export interface Weighted extends Point {
  weight: number;
}

function medianOf(points: readonly Weighted[], axis: keyof Point): number {
  let left = points.reduce((sum, { weight }) => sum + weight, 0) / 2;
  const sorted = points.toSorted((one, other) => one[axis] - other[axis]);
  return sorted.find(({ weight }) => (left -= weight) <= 0)?.[axis] ?? NaN;
}

export const weightedMedian = (points: readonly Weighted[]): Point => ({
  lat: medianOf(points, 'lat'),
  lon: medianOf(points, 'lon'),
});

/** The distance to the nth nearest of the others, so that fewer than n strays cannot vouch for a point. */
export const kmToNth = (nth: number, point: Point, others: readonly Point[]): number =>
  others.map((other) => distanceKm(point, other)).sort((a, b) => a - b)[nth - 1] ?? Infinity;

function sexagesimal(written: number): number | undefined {
  const digits = Math.round((written % 1) * 100_000);
  const [minutes, seconds] = [Math.floor(digits / 1000), (digits % 1000) / 10];
  if (minutes >= 60 || seconds >= 60) return undefined;
  return Math.floor(written) + minutes / 60 + seconds / 3600;
}

/** Reads 22.3436 as 22°34′36″. Undefined where the digits cannot be minutes and seconds. */
export function asDegreesMinutesSeconds(written: Point): Point | undefined {
  const [lat, lon] = [sexagesimal(written.lat), sexagesimal(written.lon)];
  return lat === undefined || lon === undefined ? undefined : { lat, lon };
}
