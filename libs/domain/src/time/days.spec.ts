import { expect, test } from '@jest/globals';
import { ageOn, dayOf, dayOfTurning, formatAge, latestBirthDay, startOf } from './days.js';

test('the day changes at midnight in India', () => {
  expect(dayOf(new Date('2027-01-31T18:29:59Z'))).toBe('2027-01-31');
  expect(dayOf(new Date('2027-01-31T18:30:00Z'))).toBe('2027-02-01');
  expect(startOf('2027-02-01').toISOString()).toBe('2027-01-31T18:30:00.000Z');
});

test('someone born on a leap day comes of age on the first of March', () => {
  expect([ageOn('2008-02-29', '2026-02-28'), ageOn('2008-02-29', '2026-03-01')]).toEqual([17, 18]);
  expect(dayOfTurning('2008-02-29', 18)).toBe('2026-03-01');
});

test.each([
  ['2026-12-13', '12 days'],
  ['2026-11-25', '1 month'],
  ['2025-06-26', '17 months'],
  ['2024-12-25', '2 years'],
])('someone born on %s is %s old', (birthDay, age) => {
  expect(formatAge(birthDay, '2026-12-25', 'en')).toBe(age);
});

test('an age that was given in years is never shown in days or months', () => {
  const shown = (age: number) =>
    formatAge(latestBirthDay(age, '2028-02-29'), '2028-02-29', 'en', true);
  expect([0, 1, 62].map(shown)).toEqual(['< 1 year', '1 year', '62 years']);
});
