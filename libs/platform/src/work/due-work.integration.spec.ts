import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { HOUR, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { TestClock } from '@veersetu/testing/clock';
import { serviceWith } from '@veersetu/testing/service-with';
import { testSettings } from '@veersetu/testing/settings';
import { until } from '@veersetu/testing/until';
import type { RunningApp } from '../boot/app-definition.js';
import { startApp } from '../boot/start-app.js';
import { Problem } from '../calls/problem.js';
import { ServiceClient } from '../calls/service-client.js';
import { EmbeddedBus } from '../events/embedded-bus.js';
import { Metrics } from '../metrics/metrics.js';
import { DueWork } from './due-work.js';
import { JobQueues } from './job-queues.js';
import { MAX_FAILURES } from './retry.js';

const clock = new TestClock();
/** What is due, each with what its run throws. */
const due = new Map<string, Error | null>();
const runs: string[] = [];
let isLookUpBroken = false;

class FirstWorker extends DueWork {
  readonly queue = 'first';
  async findDue() {
    if (isLookUpBroken) throw new Error('a bad query');
    return [];
  }
  async run() {}
}

class SecondWorker extends DueWork {
  readonly queue = 'second';
  async findDue() {
    return [...due.keys()].map((id) => ({ id }));
  }
  async run(id: string) {
    runs.push(id);
    if (due.get(id)) throw due.get(id)!;
    due.delete(id);
  }
}

let app: RunningApp;
let client: ServiceClient;

beforeAll(async () => {
  const env = {
    ...testSettings(),
    PORT: '0',
    PUBLIC_URL: 'http://127.0.0.1',
    SWEEP_INTERVAL_MS: '50',
    LOG_LEVEL: 'silent',
  };
  const service = serviceWith('veer', [], [FirstWorker, SecondWorker]);
  app = await startApp(service, { env, clock, bus: new EmbeddedBus(['veer']) });
  // The address of auth leads to a service that has none of its routes.
  client = ServiceClient.from({ ...env, VEER_URL: app.url, AUTH_URL: app.url });
}, 120 * SECOND);
afterAll(() => client.close().then(() => app.close()));

const metric = (name: string) =>
  app.nest.get(Metrics).registry.getSingleMetricAsString(`veersetu_${name}`);
const deadLetters = async () => (await client.call('veerListDeadEvents', { limit: 10 })).items;
const admin = { uid: 'admin', role: 'ADMIN', credentialId: 'session' } as const;

test('work that keeps throwing backs off, becomes a dead letter, and can be revived', async () => {
  due.set('poison', new Error('never')).set('outage', new Problem('UNAVAILABLE'));
  const dead = await until('the dead letter', async () => {
    clock.advance(5 * SECOND);
    return (await deadLetters())[0];
  });

  expect(await deadLetters()).toMatchObject([
    { type: 'second poison', isWork: true, error: 'Error: never' },
  ]);
  expect(runs.filter((id) => id === 'poison').length).toBeGreaterThanOrEqual(MAX_FAILURES);
  expect(await metric('dead_work')).toMatch(/queue="second".*\} 1$/);
  expect(await metric('retrying_work')).toMatch(/queue="second".*\} 1$/);

  due.set('poison', null).set('outage', null);
  clock.advance(MINUTE);
  await until('the outage to pass', () => !due.has('outage'));
  await until('nothing to be queued', async () => (await app.nest.get(JobQueues).sweep()) === 0);

  await client.call('veerSettleDeadEvent', { id: dead.id, retry: true }, admin);
  await until('it to be done', () => !due.has('poison'));
  await until('it to be forgotten', async () => !(await metric('retrying_work')).includes('{'));
});

test('a failure is forgotten once its work is no longer due', async () => {
  due.set('withdrawn', new Error('no'));
  await until('a failure', async () => (await metric('retrying_work')).includes('{'));
  due.delete('withdrawn');
  await until('it to be forgotten', async () => {
    clock.advance(HOUR);
    return !(await metric('retrying_work')).includes('{');
  });
});

test("one queue's failing look-up shows in a metric, and holds up no other", async () => {
  isLookUpBroken = true;
  await until('the blockage', async () =>
    /queue="first".*\} 1/.test(await metric('queue_blocked')),
  );
  due.set('fine', null);
  await until('the other queue', () => !due.has('fine'));
  isLookUpBroken = false;
});

test('a missing route is unavailable, where a missing thing is not found', async () => {
  await expect(client.call('getAccount', { uid: 'a' })).rejects.toMatchObject({
    code: 'UNAVAILABLE',
  });
  await expect(client.call('describeMember', { uid: 'a' })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});
