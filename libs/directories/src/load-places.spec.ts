import { expect, test } from '@jest/globals';
import { loadPlaces } from './load-places.js';

const places = loadPlaces();

test('distances agree with the map', () => {
  // New Delhi to Mumbai is about 1,160 km in a straight line.
  expect(places.kmBetween('110001', '400001')).toBeCloseTo(1165, -1.5);
  expect(places.within('110001', 100).length).toBeCloseTo(410, -1.5);
});

test.each([
  ['700001', '700012', 3],
  ['700073', '700012', 3],
  ['700064', '700012', 8],
  ['391135', '390001', 70],
])('%s, whose post offices give misleading points, is near %s', (pincode, other, km) => {
  expect(places.kmBetween(pincode, other)).toBeLessThan(km);
});

test('an unlisted pincode is placed by its prefix, whatever the city says', () => {
  expect(places.find('560999')).toBeUndefined();
  expect(places.kmBetween(places.anchor('560999', 'Bangalor'), '560001')).toBeLessThan(30);
});

test.each([
  ['Pune', '411001'],
  ['new delhi', '110001'],
  ['Bengaluru', '560001'],
  ['MUMBAI', '400001'],
  ['Chennai', '600001'],
  ['Jaipur', '302001'],
  ['Lucknow', '226001'],
  ['Delhi', '110001'],
])('an army pincode is placed by its city, %s', (city, centre) => {
  expect(places.kmBetween(places.anchor('900056', city), centre)).toBeLessThan(30);
});

test('a pincode that cannot be placed is near only to itself', () => {
  expect(places.within(places.anchor('900056', 'Nowhere'), 100)).toEqual([
    { pincode: '900056', km: 0 },
  ]);
});

test.each([
  ['194101', 300],
  ['629001', 25],
  ['744101', 1500],
  ['110001', 4000],
])('the pincodes around %s within %d km are those that measuring each one finds', (centre, km) => {
  const measured = places.places.filter(({ pincode }) => places.kmBetween(centre, pincode) <= km);
  expect(places.within(centre, km)).toHaveLength(measured.length);
});
