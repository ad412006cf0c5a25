import { expect, test } from '@jest/globals';
import { Problem } from '@veersetu/platform/calls/problem';
import { afterFailure } from './retry.policy.js';
import { SendFailure, unsuited, type Fault } from './send-failure.js';

const now = new Date('2030-01-10T06:00:00Z');
const fresh: any = {
  kind: 'donorPledged',
  channel: 'whatsapp',
  fallbacks: ['sms'],
  failures: 0,
  error: null,
  createdAt: now,
};
const after = (fault: Fault, given = {}) =>
  afterFailure({ ...fresh, ...given }, new SendFailure(fault, 'No.'), now);

test('an outage moves to the next channel at once, and comes back to the first after a wait', () => {
  const first = after('outage');
  expect(first).toMatchObject({
    state: 'waiting',
    channel: 'sms',
    fallbacks: ['whatsapp'],
    dueAt: now,
  });
  const second = after('outage', first);
  expect(second).toMatchObject({ channel: 'whatsapp', fallbacks: ['sms'] });
  expect(second.dueAt! > now).toBe(true);
});

test('a busy provider keeps the notice for three tries, and a fault of our own keeps it for good', () => {
  expect([after('later').channel, after('later', { failures: 2 }).channel]).toEqual([
    undefined,
    'sms',
  ]);
  expect(
    afterFailure({ ...fresh, failures: 9 }, new Problem('UNAVAILABLE'), now).channel,
  ).toBeUndefined();
});

test('on its last channel a refused alert ends, and any other notice waits for up to three days', () => {
  expect(after('refused', { fallbacks: [], kind: 'alertSms' }).state).toBe('failed');
  expect(after('refused', { fallbacks: [] }).state).toBe('waiting');
  expect(after('refused', { fallbacks: [], createdAt: new Date('2030-01-06') }).state).toBe(
    'failed',
  );
});

test('a bounce stays a failure when the fallback turns out to have no contact', () => {
  const last = (given: object) =>
    afterFailure({ ...fresh, fallbacks: [], ...given }, unsuited(), now);
  expect([last(after('badAddress')).state, last({}).state]).toEqual(['failed', 'dropped']);
});
