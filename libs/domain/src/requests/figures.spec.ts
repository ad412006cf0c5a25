import { expect, test } from '@jest/globals';
import { after, MINUTE } from '../time/durations.js';
import { figuresOf, type Measured } from './figures.js';
import type { PledgeStatus } from './statuses.js';

const createdAt = new Date('2027-01-04T10:00Z');
const pledge = (status: PledgeStatus, minutes: number) => ({
  status,
  pledgedAt: after(createdAt, minutes * MINUTE),
});
const request = (given: Partial<Measured>): Measured => ({
  ...{ status: 'expired', createdAt, units: 1, alerted: 0, pledges: [] },
  ...given,
});

test('the ratios count finished requests, and the median every request with a pledge', () => {
  const figures = figuresOf([
    request({
      status: 'fulfilled',
      alerted: 30,
      pledges: [pledge('donated', 10), pledge('donated', 90)],
    }),
    request({ units: 3, alerted: 60, pledges: [pledge('donated', 50), pledge('lapsed', 20)] }),
    request({ status: 'open', units: 5, alerted: 500, pledges: [pledge('pledged', 40)] }),
    request({ status: 'cancelled', alerted: 500, pledges: [pledge('released', 600)] }),
    request({ status: 'open' }),
  ]);
  expect(figures).toEqual({
    requests: 5,
    fillRate: 2 / 4,
    minutesToFirstPledge: 30,
    alertsPerUnit: 90 / 3,
  });
});

test('a figure with nothing behind it is null, not zero', () => {
  const none = { minutesToFirstPledge: null, alertsPerUnit: null };
  expect(figuresOf([])).toEqual({ requests: 0, fillRate: null, ...none });
  expect(figuresOf([request({ alerted: 9 })])).toEqual({ requests: 1, fillRate: 0, ...none });
});
