import { expect, test } from '@jest/globals';
import { addMonths, ageOn, dayOf, startOf } from './days.js';

test('the day changes at midnight in India', () => {
  expect(dayOf(new Date('2027-01-31T18:29:59Z'))).toBe('2027-01-31');
  expect(dayOf(new Date('2027-01-31T18:30:00Z'))).toBe('2027-02-01');
  expect(startOf('2027-02-01').toISOString()).toBe('2027-01-31T18:30:00.000Z');
});

test('someone born on a leap day comes of age on the first of March', () => {
  expect([ageOn('2008-02-29', '2026-02-28'), ageOn('2008-02-29', '2026-03-01')]).toEqual([17, 18]);
  expect(addMonths('2008-02-29', 18 * 12)).toBe('2026-03-01');
});
