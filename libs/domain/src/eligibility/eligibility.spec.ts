import { describe, expect, test } from '@jest/globals';
import type { Sex } from '../accounts/person.js';
import type { AskedGift, Gift } from '../blood/components.js';
import { addDays } from '../time/days.js';
import { DEFERRAL_RULES, deferralAfter } from './deferrals.js';
import { eligibilityOn, type DonorHealth } from './eligibility.js';

const TODAY = '2027-06-15';
const donor = (given: Partial<DonorHealth>): DonorHealth => ({
  birthDay: '1990-01-01',
  sex: 'Male',
  history: [],
  deferrals: [],
  ...given,
});
const LONG_AGO = [{ day: '2010-01-01', gift: 'wholeBlood' }] as const;

test.each<[string, string, AskedGift, boolean, string | undefined]>([
  ['the day before 18', '2009-06-16', 'wholeBlood', false, 'tooYoung'],
  ['the 18th birthday', '2009-06-15', 'wholeBlood', false, undefined],
  ['60, for the first time', '1966-06-16', 'wholeBlood', false, undefined],
  ['61, for the first time', '1966-06-15', 'wholeBlood', false, 'tooOld'],
  ['65, having given before', '1961-06-16', 'wholeBlood', true, undefined],
  ['66, having given before', '1961-06-15', 'wholeBlood', true, 'tooOld'],
  ['61, by apheresis', '1966-06-15', 'platelets', true, 'tooOld'],
])('age: %s', (_, birthDay, gift, hasGiven, barrier) => {
  const result = eligibilityOn(TODAY, donor({ birthDay, history: hasGiven ? LONG_AGO : [] }), gift);
  expect(result.eligible ? undefined : result.barrier).toBe(barrier);
});

describe('rests', () => {
  test.each<[Gift, AskedGift, Sex, number]>([
    ['wholeBlood', 'wholeBlood', 'Male', 90],
    ['wholeBlood', 'wholeBlood', 'Female', 120],
    ['wholeBlood', 'wholeBlood', 'Other', 120],
    ['wholeBlood', 'platelets', 'Male', 28],
    ['wholeBlood', 'plasma', 'Female', 28],
    ['doubleRedCells', 'wholeBlood', 'Male', 180],
    ['doubleRedCells', 'platelets', 'Male', 180],
    ['doubleRedCells', 'plasma', 'Male', 180],
    ['platelets', 'wholeBlood', 'Male', 28],
    ['platelets', 'platelets', 'Male', 7],
    ['platelets', 'plasma', 'Male', 28],
    ['plasma', 'wholeBlood', 'Male', 28],
    ['plasma', 'platelets', 'Male', 28],
    ['plasma', 'plasma', 'Male', 28],
  ])('from %s to %s (%s) is %i days', (gift, next, sex, days) => {
    const health = donor({ sex, history: [{ day: TODAY, gift }] });
    const from = addDays(TODAY, days);
    expect(eligibilityOn(addDays(from, -1), health, next)).toEqual({
      eligible: false,
      barrier: 'resting',
      from,
    });
    expect(eligibilityOn(from, health, next)).toEqual({ eligible: true });
  });

  test('a later, shorter rest does not cut an earlier one short', () => {
    const history = [
      { day: '2027-05-01', gift: 'wholeBlood' },
      { day: '2027-06-01', gift: 'platelets' },
    ] as const;
    expect(eligibilityOn(TODAY, donor({ history }), 'wholeBlood')).toMatchObject({
      from: '2027-07-30',
    });
  });

  test('the 25th gift of platelets waits until the first is a year old', () => {
    const weekly = (count: number) =>
      Array.from({ length: count }, (_, week) => ({
        day: addDays('2026-10-01', week * 7),
        gift: 'platelets' as const,
      }));
    expect(eligibilityOn(TODAY, donor({ history: weekly(23) }), 'platelets').eligible).toBe(true);
    expect(eligibilityOn(TODAY, donor({ history: weekly(24) }), 'platelets')).toMatchObject({
      from: '2027-10-01',
    });
  });
});

describe('deferrals', () => {
  const after = (reason: string, day: string) =>
    deferralAfter(
      DEFERRAL_RULES.find(({ reasons }) => reasons.some((it) => it === reason))!,
      day,
    );

  test('become a date that holds no reason', () => {
    expect(after('dengue', '2027-03-10')).toEqual({
      until: '2027-09-10',
      gifts: ['wholeBlood', 'platelets', 'plasma'],
    });
    expect(
      eligibilityOn(TODAY, donor({ deferrals: [after('dengue', '2027-03-10')] }), 'plasma'),
    ).toEqual({
      eligible: false,
      barrier: 'deferred',
      from: '2027-09-10',
    });
  });

  test('may have no end', () => {
    expect(
      eligibilityOn(TODAY, donor({ deferrals: [after('epilepsy', TODAY)] }), 'wholeBlood'),
    ).toMatchObject({ from: null });
  });

  test('aspirin stops platelets alone', () => {
    const health = donor({ deferrals: [after('aspirin', TODAY)] });
    expect(eligibilityOn(TODAY, health, 'platelets').eligible).toBe(false);
    expect(eligibilityOn(TODAY, health, 'wholeBlood').eligible).toBe(true);
  });
});
