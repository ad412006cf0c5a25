import { SERVICE_NAMES, type ServiceName } from '@veersetu/contracts/call';
import type { Envelope } from '@veersetu/contracts/events';
import { SECOND } from '@veersetu/domain/time/durations';
import kafkajs, { type Admin, type Kafka, type Producer, type SASLOptions } from 'kafkajs';
import type { Log } from '../logs/log.js';
import { StartupError, type Env } from '../settings/settings-from.js';
import type { Bus, Receiver } from './bus.js';
import { REMEMBERED_FOR } from './inbox.js';
import { KafkaConsumer } from './kafka-consumer.js';
import { KafkaSettings } from './kafka-settings.js';

const PARTITIONS = 3;
const REPLICAS = 3;
const CONNECT_TIMEOUT = 5 * SECOND;

export interface KafkaOptions {
  brokers: string[];
  namespace: string;
  service: ServiceName;
  log: Log;
  /** Where the settings for TLS and SASL are. */
  env?: Env;
}

/** Only this and its consumer know kafkajs, which is no longer maintained and may have to go. */
export class KafkaBus implements Bus {
  private readonly kafka: Kafka;
  private readonly producer: Producer;
  private consumer?: KafkaConsumer;
  private publishers: readonly ServiceName[] = [];

  private constructor(private readonly options: KafkaOptions) {
    const access = new KafkaSettings(options.env ?? {});
    const { KAFKA_SASL: mechanism, KAFKA_USERNAME: username, KAFKA_PASSWORD: password } = access;
    this.kafka = new kafkajs.Kafka({
      clientId: `${options.namespace}-${options.service}`,
      brokers: options.brokers,
      ssl: access.KAFKA_TLS,
      sasl: mechanism && ({ mechanism, username, password } as SASLOptions),
      connectionTimeout: CONNECT_TIMEOUT,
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

  get healthy(): boolean {
    return this.consumer?.consuming ?? true;
  }

  get alive(): boolean {
    return this.consumer?.alive ?? true;
  }

  async publish(events: readonly Envelope[]): Promise<void> {
    await this.producer.send({
      topic: this.topicOf(this.options.service),
      messages: events.map((event) => ({ key: event.key, value: JSON.stringify(event) })),
    });
  }

  subscribe(publishers: readonly ServiceName[], receive: Receiver): Promise<void> {
    this.publishers = publishers;
    const topics = publishers.map((publisher) => this.topicOf(publisher));
    if (topics.length > 0) {
      const subscription = { groupId: this.groupId, topics, receive };
      this.consumer = new KafkaConsumer(this.kafka, subscription, this.options.log);
    }
    return Promise.resolve();
  }

  /** Asks the broker, so that it is right also while the consumer is stuck. */
  lag(): Promise<Record<string, number>> {
    return this.asAdmin(async (admin) => {
      const lag: Record<string, number> = {};
      for (const publisher of this.publishers) {
        const topic = this.topicOf(publisher);
        const [taken] = await admin.fetchOffsets({ groupId: this.groupId, topics: [topic] });
        const waiting = (await admin.fetchTopicOffsets(topic)).map(({ partition, low, high }) => {
          const next = taken?.partitions.find((it) => it.partition === partition)?.offset ?? low;
          return Number(high) - Math.max(Number(low), Number(next));
        });
        lag[publisher] = waiting.reduce((sum, count) => sum + count, 0);
      }
      return lag;
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.consumer?.stop(), this.producer.disconnect()]);
  }

  /** Every service makes all the topics, because a consumer may start before its publisher. */
  private createTopics(): Promise<void> {
    return this.asAdmin(async (admin) => {
      const existing = await admin.listTopics();
      const missing = SERVICE_NAMES.map((service) => this.topicOf(service)).filter(
        (topic) => !existing.includes(topic),
      );
      if (missing.length === 0) return;
      const { brokers } = await admin.describeCluster();
      const topics = missing.map((topic) => ({
        topic,
        numPartitions: PARTITIONS,
        // kafkajs asks for the broker's default in a way that some managed brokers refuse.
        replicationFactor: Math.min(REPLICAS, brokers.length),
        configEntries: [{ name: 'retention.ms', value: String(REMEMBERED_FOR) }],
      }));
      await admin.createTopics({ topics, waitForLeaders: false });
    });
  }

  private async asAdmin<T>(work: (admin: Admin) => Promise<T>): Promise<T> {
    const admin = this.kafka.admin();
    try {
      await admin.connect();
      return await work(admin);
    } finally {
      await admin.disconnect();
    }
  }

  private get groupId(): string {
    return `${this.options.namespace}.${this.options.service}`;
  }

  private topicOf(service: ServiceName): string {
    return `${this.options.namespace}.${service}`;
  }
}
