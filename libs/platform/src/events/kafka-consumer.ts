import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '@veersetu/domain/time/durations';
import type { Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import type { Log } from '../logs/log.js';
import type { Receiver } from './bus.js';

const CHUNK = 100;
const SESSION_TIMEOUT = 10 * SECOND;
/** How long the group waits for a member to join again. One that was killed never does. */
const REBALANCE_TIMEOUT = 15 * SECOND;
const HEARTBEAT = 1 * SECOND;
/** Also how long a consumer takes to notice that it should stop or rebalance. */
const FETCH_WAIT = 1 * SECOND;
const RESTART_AFTER = 1 * SECOND;
const DEAD_AFTER = 3 * MINUTE;

interface Subscription {
  groupId: string;
  topics: string[];
  receive: Receiver;
}

/**
 * Keeps one member in a consumer group. kafkajs restarts a consumer after some crashes only, and one
 * that stays down throws nothing and looks idle. So every crash is followed by a new consumer here.
 */
export class KafkaConsumer {
  consuming = false;
  private lastSignOfLife = Date.now();
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly kafka: Kafka,
    private readonly subscription: Subscription,
    private readonly log: Log,
  ) {
    this.running = this.keepConsuming();
  }

  /** Trying to reach a Kafka that is away is a sign of life too. */
  get alive(): boolean {
    return Date.now() - this.lastSignOfLife < DEAD_AFTER;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async keepConsuming(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      this.lastSignOfLife = Date.now();
      const consumer = this.kafka.consumer({
        groupId: this.subscription.groupId,
        sessionTimeout: SESSION_TIMEOUT,
        rebalanceTimeout: REBALANCE_TIMEOUT,
        heartbeatInterval: HEARTBEAT,
        maxWaitTimeInMs: FETCH_WAIT,
        allowAutoTopicCreation: false,
        retry: { maxRetryTime: RESTART_AFTER, restartOnFailure: () => Promise.resolve(false) },
      });
      await this.consume(consumer).catch((err: unknown) => {
        // A new broker turns the first joins away. Until one succeeds, readiness says so.
        this.log[this.consuming ? 'warn' : 'debug']({ err }, 'The Kafka consumer starts again');
      });
      this.consuming = false;
      await consumer.disconnect().catch(() => undefined);
      await sleep(RESTART_AFTER, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Resolves when told to stop, and rejects on a crash. */
  private async consume(consumer: Consumer): Promise<void> {
    const { signal } = this.stopping;
    const ended = Promise.withResolvers<Error | undefined>();
    const onStop = (): void => ended.resolve(undefined);
    signal.addEventListener('abort', onStop);
    consumer.on(consumer.events.CRASH, ({ payload }) => ended.resolve(payload.error));
    consumer.on(consumer.events.GROUP_JOIN, () => (this.consuming = true));
    consumer.on(consumer.events.HEARTBEAT, () => (this.lastSignOfLife = Date.now()));
    try {
      await consumer.connect();
      await consumer.subscribe({ topics: this.subscription.topics, fromBeginning: true });
      await consumer.run({ eachBatch: (payload) => this.take(payload) });
      const crash = await ended.promise;
      if (crash) throw crash;
    } finally {
      signal.removeEventListener('abort', onStop);
    }
  }

  private async take(payload: EachBatchPayload): Promise<void> {
    const { messages } = payload.batch;
    for (let start = 0; start < messages.length; start += CHUNK) {
      const chunk = messages.slice(start, start + CHUNK);
      // kafkajs sends none by itself while a batch is handled, which can outlast the session.
      // What goes wrong with these goes wrong again with the one below, which is awaited.
      const beating = setInterval(() => void payload.heartbeat().catch(() => undefined), HEARTBEAT);
      await this.subscription
        .receive(chunk.map(({ value }) => value?.toString() ?? ''))
        .finally(() => clearInterval(beating));
      for (const { offset } of chunk) payload.resolveOffset(offset);
      await payload.heartbeat();
    }
  }
}
