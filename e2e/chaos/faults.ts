import type { AppName } from '@veersetu/contracts/call';
import { Redis } from 'ioredis';
import kafkajs from 'kafkajs';
import type { Cluster, StoreName } from './cluster.js';
import { eventually } from './patience.js';

export interface Fault {
  name: string;
  /** Answers the way to end the fault, which does no more than start or wake the program again. */
  begin(cluster: Cluster): Promise<() => Promise<unknown>>;
  /**
   * `harmless`: no call may fail. `outage`: calls may, if they do so quickly. `stall`: a submit and a
   * yes must get a true answer quickly.
   */
  kind?: 'harmless' | 'outage' | 'stall';
  /** How long it goes on after it has begun. */
  lasts?: number;
}

/** Longer than any time limit of a call, so that a call that only waits is seen to. */
const STORE_DOWN_MS = 7000;
/** Longer than a Kafka session, so that a stalled consumer loses its partitions. */
const STALL_MS = 11_000;
const nothing = async () => undefined;

export const killApp = (app: AppName, count: number): Fault => ({
  name: `kill ${app} ×${count}`,
  async begin(cluster) {
    const victims = cluster.of(app).slice(0, count);
    await Promise.all(victims.map((replica) => replica.end('SIGKILL')));
    return () => Promise.all(victims.map((replica) => replica.start()));
  },
});

export const killStore = (name: StoreName): Fault => ({
  name: `kill ${name}`,
  kind: 'outage',
  lasts: STORE_DOWN_MS,
  async begin(cluster) {
    await cluster.killStore(name);

    return () => cluster.startStore(name);
  },
});

/** A stalled program keeps its connections and takes new ones, and answers nothing. */
const stall = (name: string, pidsOf: (cluster: Cluster) => Promise<number[]>): Fault => ({
  name: `stall ${name}`,
  kind: 'stall',
  lasts: STALL_MS,
  async begin(cluster) {
    const pids = await pidsOf(cluster);
    for (const pid of pids) process.kill(pid, 'SIGSTOP');
    return async () => pids.map((pid) => process.kill(pid, 'SIGCONT'));
  },
});

export const stallApp = (app: AppName) =>
  stall(app, async (cluster) => cluster.of(app).map(({ pid }) => pid));

export const stallStore = (name: StoreName) =>
  stall(name, async (cluster) => [await cluster.pidOf(name)]);

export const providersDown: Fault = {
  name: 'SMS and WhatsApp down',
  kind: 'harmless',
  lasts: STORE_DOWN_MS,
  async begin({ catcher }) {
    catcher!.refusals.set('sms', 'hangUp').set('whatsapp', { status: 503 });
    return async () => catcher!.refusals.clear();
  },
};

export const emptyRedis: Fault = {
  name: 'empty Redis',
  kind: 'harmless',
  async begin({ env }) {
    const redis = new Redis(env.REDIS_URL!);
    await redis.flushall().finally(() => redis.disconnect());
    return nothing;
  },
};

export const malformedEvent: Fault = {
  name: 'malformed event',
  kind: 'harmless',
  async begin(cluster) {
    const { KAFKA_BROKERS, NAMESPACE } = cluster.env;
    const kafka = new kafkajs.Kafka({ brokers: [KAFKA_BROKERS!], logLevel: 0 });
    const producer = kafka.producer();
    await producer.connect();
    await producer.send({ topic: `${NAMESPACE}.request`, messages: [{ value: '{"type": tru' }] });
    await producer.disconnect();
    const inbox = cluster.collection('notify', 'inbox');
    await eventually('a dead letter', () => inbox.findOne({ state: 'dead', type: null }));
    return nothing;
  },
};

export const rollingRestart = (apps: AppName[]): Fault => ({
  name: `rolling restart of ${apps.length} apps`,
  kind: 'harmless',
  async begin(cluster) {
    for (const n of [0, 1]) {
      const replicas = apps.map((app) => cluster.of(app)[n]!);
      await Promise.all(replicas.map((replica) => replica.end('SIGTERM')));
      for (const replica of replicas) await replica.start();
    }
    return nothing;
  },
});

export const together = (...faults: Fault[]): Fault => ({
  name: faults.map(({ name }) => name).join(' + '),
  kind: faults.every(({ kind }) => kind === faults[0]!.kind) ? faults[0]!.kind : undefined,
  lasts: Math.max(...faults.map(({ lasts = 0 }) => lasts)),
  async begin(cluster) {
    const ends = await Promise.all(faults.map((fault) => fault.begin(cluster)));
    return () => Promise.all(ends.map((end) => end()));
  },
});
