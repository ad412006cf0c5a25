import { expect, test } from '@jest/globals';
import { eligibilityOn } from '../eligibility/eligibility.js';
import { addDays, startOf } from '../time/days.js';
import { healthOf, keennessOfContact } from './call-list.js';

const TODAY = '2027-06-01';
const unknown = { birthDay: null, sex: null, lastDonation: null };

test('an unknown age excludes nobody, and an unknown sex takes the longer rest', () => {
  expect(eligibilityOn(TODAY, healthOf(unknown, TODAY), 'platelets').eligible).toBe(true);
  const gave = { ...unknown, lastDonation: addDays(TODAY, -100) };
  expect(eligibilityOn(TODAY, healthOf(gave, TODAY), 'wholeBlood')).toMatchObject({
    from: addDays(TODAY, 20),
  });
  expect(
    eligibilityOn(TODAY, healthOf({ ...gave, sex: 'Male' }, TODAY), 'wholeBlood').eligible,
  ).toBe(true);
});

test('a donation counts for half as much each year, and never against its donor', () => {
  const after = (days: number) =>
    keennessOfContact({ ...unknown, lastDonation: addDays(TODAY, -days) }, startOf(TODAY));
  expect([0, 365, 3650].map(after)).toEqual([4, 2, keennessOfContact(unknown, startOf(TODAY))]);
});
