import { describe, expect, test } from '@jest/globals';
import {
  bindingOpenings,
  intoOpenings,
  quietestSlots,
  slotsOf,
  timesWithin,
} from './arrival-times.js';
import { formatHours } from './format-hours.js';
import { isOpenAt, parseClock } from './hours.js';

/** 2 January 2027 is a Saturday. */
const at = (time: string) => new Date(`2027-01-${time}+05:30`);
const hours = { days: [1, 2, 3, 4, 5, 6], opens: '09:00', closes: '17:00' };

test('a centre is open on its days, from its opening to its closing, in India', () => {
  const times = ['02T08:59', '02T09:00', '02T17:00', '02T17:01', '03T12:00'];
  expect(times.map((time) => isOpenAt(hours, at(time)))).toEqual([false, true, true, false, false]);
  expect(isOpenAt({ ...hours, closes: '24:00' }, at('03T00:00'))).toBe(true);
  expect(['9:30', '24:00', '24:01', '9'].map(parseClock)).toEqual([
    '09:30',
    '24:00',
    undefined,
    undefined,
  ]);
});

test('hours read as a run of days, or as a list', () => {
  const read = (days: number[]) => formatHours({ ...hours, days }, 'en').replace(/\s/g, ' ');
  expect(read(hours.days)).toBe('Mon–Sat, 9:00 am – 5:00 pm');
  expect(read([0, 1, 3])).toBe('Mon, Wed, Sun, 9:00 am – 5:00 pm');
});

describe("a patient's donor", () => {
  test('is due before closing, or else soon after the next opening', () => {
    const openingsAt = (now: string) => bindingOpenings(hours, at('04T15:00'), at(now));
    expect(intoOpenings(openingsAt('02T15:00'), at('02T19:00'))).toEqual(at('02T17:00'));
    expect(intoOpenings(openingsAt('02T16:45'), at('02T20:45'))).toEqual(at('04T10:00'));
    expect(timesWithin(openingsAt('02T15:10'), at('02T15:10'))).toEqual(
      ['02T16:30', '02T17:00', '04T10:00'].map(at),
    );
  });

  test('may come at any time when the blood is needed before the centre opens', () => {
    expect(bindingOpenings(hours, at('02T06:00'), at('02T01:00'))).toEqual([]);
    expect(bindingOpenings(hours, at('02T20:00'), at('02T16:45'))).toEqual([]);
    expect(bindingOpenings(hours, at('01T12:00'), at('01T23:00'))).toEqual([]);
  });
});

test("an appeal's donors fill every open hour before any hour gets a second", () => {
  const slots = slotsOf(hours, at('04T12:00'), at('02T13:50'));
  expect(slots).toEqual(['02T15:00', '02T16:00', '04T09:00', '04T10:00', '04T11:00'].map(at));
  const taken: Date[] = [];
  while (taken.length < 2 * slots.length) taken.push(quietestSlots(slots, taken)[0]!);
  expect(taken).toEqual([...slots, ...slots]);

  const week = slotsOf(hours, at('08T17:00'), at('02T13:50'));
  expect(quietestSlots(week, [])).toHaveLength(5);
  expect(quietestSlots(week, []).at(-1)).toEqual(at('08T16:00'));
});
