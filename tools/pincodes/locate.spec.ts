import { expect, test } from '@jest/globals';
import { distanceKm } from '@veersetu/domain/places/distance';
import { asDegreesMinutesSeconds } from './geometry.js';
import { locate } from './locate.js';
import type { Office } from './sources.js';

const office = (pincode: number, lat: number, lon: number): Office => ({
  pincode: String(pincode),
  name: 'Test SO',
  kind: 'sub',
  delivers: true,
  district: null,
  state: null,
  point: { lat, lon },
});

/** Eight pincodes around 22.577, 88.358, whose digits cannot be minutes and seconds. */
const town = Array.from({ length: 8 }, (_, n) => office(700001 + n, 22.5765 + n / 4000, 88.358));
const TOWN = { lat: 22.577, lon: 88.358 };

test('digits are read as minutes and seconds only where both are under sixty', () => {
  expect(asDegreesMinutesSeconds({ lat: 22.3436, lon: 88.2135 })).toEqual({
    lat: expect.closeTo(22 + 34 / 60 + 36 / 3600, 6),
    lon: expect.closeTo(88 + 21 / 60 + 35 / 3600, 6),
  });
  expect(asDegreesMinutesSeconds({ lat: 22.6436, lon: 88.2135 })).toBeUndefined();
  expect(asDegreesMinutesSeconds({ lat: 22.3436, lon: 88.2175 })).toBeUndefined();
});

test('that reading is believed where other offices bear it out', () => {
  const point = locate([...town, office(700009, 22.3436, 88.2135)], []).get('700009')!;
  expect(point.precision).toBe('offices');
  expect(distanceKm(point, TOWN)).toBeLessThan(1);
});

test('a decimal stands where the same pincode has another office beside it', () => {
  const village = [office(700009, 22.3436, 88.2135), office(700009, 22.3488, 88.2188)];
  expect(locate([...town, ...village], []).get('700009')!.lat).toBeCloseTo(22.35, 1);
});

test("a pincode whose only point is far from its neighbours borrows a neighbour's", () => {
  const point = locate([...town, office(700009, 15.59, 88.36)], []).get('700009')!;
  expect(point.precision).toBe('neighbour');
  expect(distanceKm(point, TOWN)).toBeLessThan(1);
});
