import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Controller } from '@nestjs/common';
import { getConnectionToken } from '@nestjs/mongoose';

import type { Event } from '@veersetu/contracts/events';
import { DAY, HOUR, SECOND } from '@veersetu/domain/time/durations';
import { TestClock } from '@veersetu/testing/clock';
import { serviceWith } from '@veersetu/testing/service-with';
import { testSettings } from '@veersetu/testing/settings';
import { startTestKafka, withKafka, type TestStore } from '@veersetu/testing/stores';
import { until } from '@veersetu/testing/until';
import kafkajs from 'kafkajs';
import type { Connection } from 'mongoose';
import type { RunningApp } from '../boot/app-definition.js';

import { startApp } from '../boot/start-app.js';

import { Problem } from '../calls/problem.js';
import { activeTrace, withTrace } from '../logs/trace.js';
import { Transactions } from '../mongo/transactions.js';
import { AppSettings } from '../settings/settings.js';
import { MAX_FAILURES } from '../work/retry.js';
import { Bus } from './bus.js';
import { EmbeddedBus } from './embedded-bus.js';

import { OnEvent } from './on-event.js';
import { Outbox } from './outbox.js';

const BOOT_TIMEOUT = 180 * SECOND;
const TYPE = 'account.username-requested';

function behavesAsABus(useKafka: boolean) {
  const clock = new TestClock();
  const handled: { uid: string; traceId?: string }[] = [];
  const failures = new Map<string, Error>();
  let slowHandler = async () => {};

  @Controller()
  class Listener {
    @OnEvent(TYPE)
    async hear({ data: { uid } }: Event<typeof TYPE>) {
      if (uid === 'slow') await slowHandler();
      if (failures.has(uid)) throw failures.get(uid)!;
      handled.push({ uid, traceId: activeTrace() });
    }
  }

  let kafka: TestStore | undefined;
  let publisher: RunningApp;
  let consumer: RunningApp;
  let startConsumer: () => Promise<RunningApp>;

  beforeAll(async () => {
    kafka = useKafka ? await startTestKafka() : undefined;
    const env = {
      ...testSettings(),
      KAFKA_BROKERS: kafka?.url,
      PORT: '0',
      PUBLIC_URL: 'http://127.0.0.1',
      SWEEP_INTERVAL_MS: '50',
      LOG_LEVEL: 'silent',
    };
    const runtime = { env, clock, bus: new EmbeddedBus(['auth', 'veer']) };
    const listening = serviceWith('veer', [Listener]);
    startConsumer = () => startApp(listening, runtime);
    publisher = await startApp(serviceWith('auth', []), runtime);
    consumer = await startConsumer();
  }, BOOT_TIMEOUT);

  afterAll(async () => {
    await Promise.all([publisher.close(), consumer.close()]);
    await kafka?.stop();
  }, BOOT_TIMEOUT);

  const publish = (uid: string) => publisher.nest.get(Outbox).add(TYPE, 'one entity', { uid });
  const heard = (prefix: string) =>
    handled.map(({ uid }) => uid).filter((uid) => uid.startsWith(prefix));
  /** One entity's events arrive in order, so everything published before this has been dealt with. */
  async function drain() {
    const marker = `marker ${Math.random()}`;
    await publish(marker);
    await until('the marker', () => heard(marker).length > 0);
  }
  const inbox = () => consumer.nest.get<Connection>(getConnectionToken()).collection('inbox');
  const entryOf = (uid: string) => inbox().findOne({ message: { $regex: uid } });

  test("delivers an entity's events in order, under the trace that caused them", async () => {
    const uids = Array.from({ length: 30 }, (_, index) => `ordered ${index}`);
    for (const uid of uids) await withTrace('the trace', () => publish(uid));
    await drain();
    expect(heard('ordered')).toEqual(uids);
    expect(handled[0]!.traceId).toBe('the trace');
  });

  test('publishes nothing of a change that was rolled back', async () => {
    const change = publisher.nest.get(Transactions).run(async () => {
      await publish('rolled back');
      throw new Error('no');
    });
    await expect(change).rejects.toThrow('no');
    await drain();
    expect(heard('rolled back')).toEqual([]);
  });

  const envelope = (id: string, data: unknown) => ({
    id,
    type: TYPE,
    key: 'one entity',
    at: clock.in(0),
    traceId: 't',
    data,
  });

  test('skips an event that it has seen', async () => {
    const event = envelope('twice', { uid: 'repeated' });
    await publisher.nest.get(Bus).publish([event, event]);
    await publisher.nest.get(Bus).publish([event]);
    await drain();
    expect(heard('repeated')).toHaveLength(1);
  });

  test('sends a malformed event straight to the dead letters', async () => {
    await publisher.nest.get(Bus).publish([{ key: 'one entity' } as any]);
    const dead = await until('the dead letter', () =>
      inbox().findOne({ state: 'dead', type: null }),
    );
    expect(dead).toMatchObject({ failures: 0, error: 'The event is malformed.' });
  });

  test('keeps for a newer release what it cannot read, and after a day gives that up', async () => {
    const newType = { ...envelope('new type', { uid: 'x' }), type: 'account.of-the-future' };
    const ofNoConcern = { ...envelope('no handler', { uid: 'x' }), type: 'account.created' };
    await publisher.nest
      .get(Bus)
      .publish([ofNoConcern, newType, envelope('new shape', { uid: 7 })]);
    const count = (state: string) =>
      inbox().countDocuments({ _id: { $in: ['new type', 'new shape'] as any[] }, state });
    await until('both to wait', async () => (await count('retrying')) === 2);
    expect(await inbox().findOne({ _id: 'no handler' as any })).toBeNull();

    clock.advance(DAY + HOUR);
    await until('two dead letters', async () => (await count('dead')) === 2);
  });

  test('publishes a backlog that is larger than a broker takes at once', async () => {
    const uid = (n: number) => `large ${n}`;
    const padding = 'x'.repeat(40_000);
    const events = Array.from({ length: 40 }, (_, n) => ({
      key: 'one entity',
      data: { uid: uid(n), padding },
    }));
    await publisher.nest.get(Outbox).addMany(TYPE, events);
    await drain();
    expect(heard('large')).toEqual(events.map((_, n) => uid(n)));
    await expect(publish('x'.repeat(2 ** 20))).rejects.toThrow('too large for the bus');
  });

  test('tries a failed event again without holding up the next, and at last gives it up', async () => {
    failures.set('flaky', new Error('not yet')).set('poison', new Error('never'));
    failures.set('outage', new Problem('UNAVAILABLE'));
    for (const uid of failures.keys()) await publish(uid);
    await drain();

    failures.delete('flaky');
    const dead = await until('the dead letter', async () => {
      clock.advance(HOUR);
      const entry = await entryOf('poison');
      return entry?.state === 'dead' && entry;
    });
    expect(dead).toMatchObject({ failures: MAX_FAILURES, error: 'Error: never' });
    expect(heard('flaky')).toHaveLength(1);
    expect(await entryOf('outage')).toMatchObject({ state: 'retrying', failures: 0 });
  });

  if (useKafka) {
    test('stays in its group while a handler is slow', async () => {
      const lastHeartbeat = () => (consumer.nest.get(Bus) as any).consumer.lastSignOfLife;
      slowHandler = async () => {
        const began = Date.now();
        await until('a heartbeat', () => lastHeartbeat() > began + SECOND);
      };
      await publish('slow');
      await until('the slow event', () => heard('slow').length > 0);
    });

    test('keeps events for as long as the inbox remembers them', async () => {
      const admin = new kafkajs.Kafka({ brokers: [kafka!.url], logLevel: 0 }).admin();
      await admin.connect();
      const name = `${publisher.nest.get(AppSettings).NAMESPACE}.auth`;
      const resource = {
        type: kafkajs.ConfigResourceTypes.TOPIC,
        name,
        configNames: ['retention.ms'],
      };
      const { resources } = await admin
        .describeConfigs({ resources: [resource], includeSynonyms: false })
        .finally(() => admin.disconnect());
      expect(resources[0]!.configEntries).toMatchObject([
        { configValue: String(7 * DAY), isDefault: false },
      ]);
    });
  }

  test('keeps events for a consumer that is away', async () => {
    await consumer.close();
    await publish('while away');
    consumer = await startConsumer();
    await drain();
    expect(heard('while away')).toHaveLength(1);
  });
}

describe('the embedded bus', () => behavesAsABus(false));
withKafka(describe)('Kafka', () => behavesAsABus(true));
