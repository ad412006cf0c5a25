import { expect, test } from '@jest/globals';
import { firstNameOf } from '../people/names.js';
import { nextActionOf, type Followed } from './next-action.js';
import { reportOf, type Reported } from './report.js';
import { searchableTerms, termsOfSearch } from '../input/search-terms.js';

const terms = searchableTerms(
  ['Smt. Lakshminarayani देशपांडे', "St. John's Hospital"],
  'O-',
  '9876543210',
);

test.each([
  ['laksh', true],
  ['LAKSHMINARAYANI john', true],
  ['देश', true],
  ['johns o-', true],
  ['O neg', true],
  ['+91 98765 43210', true],
  ['3210', true],
  ['lakshmi apollo', false],
  ['O+', false],
])('a search for %s finds the case: %s', (typed, isFound) => {
  expect(termsOfSearch(typed).length).toBeGreaterThan(0);
  expect(termsOfSearch(typed).every((term) => terms.includes(term))).toBe(isFound);
});

test('a first name is neither a title nor an initial', () => {
  expect(['Dr K. Ramesh Babu', 'Asha Rao', 'श्री राम शर्मा'].map(firstNameOf)).toEqual([
    'Ramesh',
    'Asha',
    'राम',
  ]);
});

const hour = (hours: number) => new Date(Date.UTC(2026, 0, 10, hours));
const pledge = { status: 'pledged', arriveBy: hour(2), saysDonated: null, vid: null } as const;

test.each<[string | undefined, Partial<Followed>]>([
  ['wait', {}],
  ['ring', { neededBy: hour(3) }],
  ['ring', { poolExhausted: true }],
  ['expect', { pledges: [pledge], neededBy: hour(3) }],
  ['ring', { pledges: [{ ...pledge, late: true }], neededBy: hour(1) }],
  ['checkArrival', { pledges: [{ ...pledge, arriveBy: hour(0) }] }],
  ['lookAgain', { lookAgainAt: hour(0) }],
  [
    'confirm',
    { status: 'cancelled', pledges: [{ ...pledge, status: 'released', saysDonated: true }] },
  ],
  ['giveReason', { status: 'expired' }],
  [undefined, { status: 'expired', closingReason: 'stock' }],
])('the next action is %s for %j', (action, given) => {
  const request: Followed = {
    status: 'open',
    endedAt: null,
    units: 1,
    neededBy: hour(20),
    poolExhausted: false,
    pledges: [],
    ...given,
  };
  expect(nextActionOf(request, hour(0))?.action).toBe(action);
});

test("a report counts India's days, and one hospital however it was typed", () => {
  const request: Reported = {
    status: 'open',
    createdAt: hour(18),
    endedAt: null,
    units: 2,
    alerted: 0,
    pledges: [],
    bloodGroup: 'B+',
    hospital: 'K.E.M.',
    city: 'Pune',
  };
  const closed: Reported = {
    ...request,
    hospital: 'kem',
    createdAt: hour(19),
    status: 'cancelled',
    closingReason: 'stock',
    endedAt: hour(21),
  };
  const report = reportOf([request, closed], '2026-01-10', '2026-01-12');
  expect(report.periods.map(({ requests }) => requests)).toEqual([1, 1, 0]);
  expect(report.hospitals).toMatchObject([{ name: 'K.E.M.', requests: 2, unitsAsked: 4 }]);
  expect(report.times).toEqual({ minutesToFirstPledge: null, minutesToClose: 120 });
  expect(reportOf([request, closed], '2025-01-01', '2026-01-12').periods).toMatchObject([
    { from: '2026-01-01', requests: 2 },
  ]);
});
