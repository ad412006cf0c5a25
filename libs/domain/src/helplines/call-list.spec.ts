import { expect, test } from '@jest/globals';
import { eligibilityOn } from '../eligibility/eligibility.js';
import { addDays } from '../time/days.js';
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

test('a contact ranks by how often and how lately they gave, and a stranger goes ahead of one who has long stopped', () => {
  const gave = (daysAgo: number, more = {}) =>
    keennessOfContact({ ...unknown, lastDonation: addDays(TODAY, -daysAgo), ...more }, TODAY);
  const falling = [
    gave(200, { donationCount: 12, firstDonation: addDays(TODAY, -1500) }),
    gave(200, { donationCount: 12 }),
    gave(100),
    gave(200),
    keennessOfContact(unknown, TODAY),
    gave(730),
    gave(3650),
  ];
  expect(falling).toEqual([...new Set(falling)].sort((one, other) => other - one));
});
