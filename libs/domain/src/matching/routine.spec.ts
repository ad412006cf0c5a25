import { expect, test } from '@jest/globals';
import { namedArrivals } from '../requests/arrivals.js';
import { HOUR } from '../time/durations.js';
import { timeWithin } from '../time/hours.js';
import { approachTo, ASLEEP, timingOf, type Routine } from './routine.js';

/** The first was a Monday. */
const inIndia = (time: string) => new Date(`2027-03-${time}+05:30`);
const approach = (donor: Omit<Routine, 'anchor'>, now: string, due: string) =>
  approachTo({ anchor: 'home', ...donor }, timingOf(inIndia(due), inIndia(now)), (place) =>
    place === 'home' ? 20 : 2,
  );
const office = { anchor: 'work', from: 9, until: 18, days: [1, 2, 3, 4, 5] };
const nightShift = { ...office, from: 22, until: 6 };

test.each([
  ['01T11:00', '01T16:00', office, 'work'],
  ['01T19:00', '01T23:00', office, 'home'],
  ['01T23:00', '02T16:00', office, 'work'],
  ['06T11:00', '06T16:00', office, 'home'],
  ['06T01:00', '06T05:00', nightShift, 'work'],
  ['01T01:00', '01T05:00', nightShift, 'home'],
])('at %s, for a need due at %s, a donor with %j comes from %s', (now, due, secondPlace, place) => {
  expect(approach({ secondPlace }, now, due)?.anchor).toBe(place);
});

test('someone who cannot leave a far workplace in time is not counted as near home', () => {
  const far = (due: string) =>
    approachTo(
      { anchor: 'home', secondPlace: office },
      timingOf(inIndia(due), inIndia('01T11:00')),
      (place) => (place === 'home' ? 2 : 20),
    )?.km;
  expect([far('01T16:00'), far('01T22:00')]).toEqual([20, 2]);
});

test('a need that cannot wait for the morning prefers those who answer at night', () => {
  const weights = (due: string) =>
    [true, false].map((answersAtNight) => approach({ answersAtNight }, '01T03:00', due)?.weight);
  expect(weights('01T07:00')).toEqual([1, ASLEEP]);
  expect(weights('01T15:00')).toEqual([1, 1]);
});

test("a donor's own hours always hold", () => {
  const evenings = { askHours: { from: 18, until: 21 } };
  expect(approach(evenings, '01T19:00', '01T23:00')).toMatchObject({
    weight: 1,
    notBefore: undefined,
  });
  expect(approach(evenings, '01T11:00', '01T16:00')).toBeNull();
  expect(approach(evenings, '01T11:00', '03T16:00')).toMatchObject({
    weight: 0.1,
    notBefore: inIndia('01T18:00'),
  });
});

test('hours that run past midnight are counted over several days', () => {
  expect(timeWithin(nightShift, inIndia('01T05:00'), inIndia('03T23:00')) / HOUR).toBe(18);
});

test.each([
  ['01T12:00', '03T12:00', { thisEvening: '01T19:00', tomorrowMorning: '02T10:00' }],
  ['01T12:00', '02T09:00', { thisEvening: '01T19:00' }],
  ['01T17:30', '03T12:00', { tomorrowMorning: '02T10:00' }],
  ['01T23:00', '03T12:00', { tomorrowMorning: '02T10:00' }],
  ['02T01:00', '03T12:00', { thisMorning: '02T10:00', thisEvening: '02T19:00' }],
  ['01T12:00', '01T18:00', {}],
])('at %s, for a need due at %s, a donor may name %j', (now, due, named) => {
  expect(namedArrivals(inIndia(due), inIndia(now)).map(({ name, at }) => [name, at])).toEqual(
    Object.entries(named).map(([name, at]) => [name, inIndia(at)]),
  );
});
