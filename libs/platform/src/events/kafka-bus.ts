import { SERVICE_NAMES, type ServiceName } from '@veersetu/contracts/call';
import type { Envelope } from '@veersetu/contracts/events';
import { SECOND } from '@veersetu/domain/time/durations';
import kafkajs, { type Consumer, type Kafka, type Producer } from 'kafkajs';
import type { Log } from '../logs/log.js';
import { StartupError } from '../settings/settings-from.js';
import type { Bus, Receiver } from './bus.js';

const PARTITIONS = 3;
/** Small enough to handle well within the group's session. */
const CHUNK = 100;
const SESSION_TIMEOUT = 10 * SECOND;
/** Also how long a consumer takes to notice that it should stop or rebalance. */
const FETCH_WAIT = 1 * SECOND;

export interface KafkaOptions {
  brokers: string[];
  namespace: string;
  service: ServiceName;
  log: Log;
}

/** The only module that knows kafkajs, which is no longer maintained and may have to be replaced. */
export class KafkaBus implements Bus {
  private readonly kafka: Kafka;
  private readonly producer: Producer;
  private consumer?: Consumer;
  private consuming = false;

  private constructor(private readonly options: KafkaOptions) {
    this.kafka = new kafkajs.Kafka({
      clientId: `${options.namespace}-${options.service}`,
      brokers: options.brokers,
      retry: { maxRetryTime: 2 * SECOND },
      logCreator:
        () =>
        ({ log: { message } }) =>
          options.log.debug({ from: 'kafkajs' }, message),
    });
    this.producer = this.kafka.producer({
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
    });
  }

  static async connect(options: KafkaOptions): Promise<KafkaBus> {
    const bus = new KafkaBus(options);
    try {
      await bus.createTopics();
      await bus.producer.connect();
    } catch (cause) {
      throw new StartupError(`Kafka cannot be used at KAFKA_BROKERS: ${String(cause)}`, { cause });
    }
    return bus;
  }

  /** A crashed consumer throws nothing and looks like an idle one, so its events are followed. */
  get healthy(): boolean {
    return this.consumer === undefined || this.consuming;
  }

  async publish(events: readonly Envelope[]): Promise<void> {
    await this.producer.send({
      topic: this.topicOf(this.options.service),
      messages: events.map((event) => ({ key: event.key, value: JSON.stringify(event) })),
    });
  }

  async subscribe(publishers: readonly ServiceName[], receive: Receiver): Promise<void> {
    if (publishers.length === 0) return;
    const { namespace, service, log } = this.options;
    const consumer = this.kafka.consumer({
      groupId: `${namespace}.${service}`,
      sessionTimeout: SESSION_TIMEOUT,
      maxWaitTimeInMs: FETCH_WAIT,
      allowAutoTopicCreation: false,
      retry: { maxRetryTime: 2 * SECOND, restartOnFailure: () => Promise.resolve(true) },
    });
    this.consumer = consumer;
    consumer.on(consumer.events.GROUP_JOIN, () => (this.consuming = true));
    consumer.on(consumer.events.CRASH, ({ payload: { error, restart } }) => {
      // A new broker turns the first joins away. Until one succeeds, readiness says so.
      const level = restart && !this.consuming ? 'info' : 'error';
      this.consuming = false;
      log[level]({ err: error, restart }, 'The Kafka consumer crashed');
    });

    await consumer.connect();
    await consumer.subscribe({
      topics: publishers.map((publisher) => this.topicOf(publisher)),
      fromBeginning: true,
    });
    await consumer.run({
      eachBatch: async (payload) => {
        const { messages } = payload.batch;
        for (let start = 0; start < messages.length; start += CHUNK) {
          const chunk = messages.slice(start, start + CHUNK);
          await receive(chunk.map(({ value }) => value?.toString() ?? ''));
          for (const { offset } of chunk) payload.resolveOffset(offset);
          await payload.heartbeat();
        }
      },
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.consumer?.disconnect(), this.producer.disconnect()]);
  }

  /** Every service makes all the topics, because a consumer may start before its publisher. */
  private async createTopics(): Promise<void> {
    const admin = this.kafka.admin();
    await admin.connect();
    try {
      const existing = await admin.listTopics();
      const topics = SERVICE_NAMES.map((service) => this.topicOf(service))
        .filter((topic) => !existing.includes(topic))
        .map((topic) => ({ topic, numPartitions: PARTITIONS }));
      if (topics.length > 0) await admin.createTopics({ topics, waitForLeaders: false });
    } finally {
      await admin.disconnect();
    }
  }

  private topicOf(service: ServiceName): string {
    return `${this.options.namespace}.${service}`;
  }
}
