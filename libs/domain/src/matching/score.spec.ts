import { expect, test } from '@jest/globals';
import { countOf, habitOf, historyOf } from './history.js';
import { keennessOf, reliabilityOf } from './keenness.js';

const TODAY = '2027-01-01';

test('a habit is the donations a month, halved for each year since the last', () => {
  const habit = (count: number, monthsSinceFirst: number, monthsSinceLast: number) =>
    habitOf({ count, monthsSinceFirst, monthsSinceLast });
  expect([habitOf(null), habit(9.5, 38, 0), habit(9.5, 38, 12), habit(1200, 1, 0)]).toEqual([
    1, 4.3, 2.3, 10,
  ]);
  expect(habit(1, 120, 120)).toBeCloseTo(0.3);
});

test('what was stated joins what is on record, and no donation counts twice', () => {
  const gifts = [{ day: '2025-01-01' }, { day: '2026-07-02' }];
  const stated = { count: 10, first: '2022-01-01', on: '2026-01-01' };
  expect(historyOf(gifts, stated, TODAY)).toEqual({
    count: 11,
    monthsSinceFirst: expect.closeTo(60, 0),
    monthsSinceLast: expect.closeTo(6, 0),
  });
  expect(countOf(gifts, { count: 1, on: TODAY })).toBe(2);
  expect(historyOf([], { count: 10 }, TODAY)).toBeNull();
});

test('answers outweigh a habit in the end', () => {
  const silent = (expected: number) => keennessOf({ yeses: 0, expected, habit: 3 });
  expect(silent(0)).toBeCloseTo(3);
  expect(silent(1)).toBeLessThan(keennessOf({ yeses: 0, expected: 0 }));
});

test('of two who say yes alike, the one who comes is asked first', () => {
  const record = { yeses: 3, expected: 0.5 };
  expect(reliabilityOf(record)).toBe(1);
  expect(keennessOf({ ...record, came: 3 })).toBeGreaterThan(keennessOf(record));
  expect(keennessOf({ ...record, stayedAway: 3 })).toBeLessThan(keennessOf(record));
});
