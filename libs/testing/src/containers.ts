import type { TestStore } from './stores.js';

/** Testcontainers is loaded only here, since most users of `stores.ts` start no store. */
export async function hasContainerEngine(): Promise<boolean> {
  if (process.env.TEST_CONTAINERS === 'false') return false;
  const { getContainerRuntimeClient } = await import('testcontainers');
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

const storeAt = (url: string, container: { stop(): Promise<unknown> }): TestStore => ({
  url,
  async stop() {
    await container.stop();
  },
});

export async function mongoContainer(): Promise<TestStore> {
  const { MongoDBContainer } = await import('@testcontainers/mongodb');
  const container = await new MongoDBContainer('mongo:8.3')
    .withEnvironment({ GLIBC_TUNABLES: 'glibc.pthread.rseq=1' })
    .start();
  return storeAt(`${container.getConnectionString()}/?directConnection=true`, container);
}

export async function redisContainer(): Promise<TestStore> {
  const { RedisContainer } = await import('@testcontainers/redis');
  const container = await new RedisContainer('redis:8')
    .withCommand(['redis-server', '--protected-mode', 'no'])
    .start();
  return storeAt(container.getConnectionUrl(), container);
}

export async function kafkaContainer(): Promise<TestStore> {
  const { KafkaContainer } = await import('@testcontainers/kafka');
  // Confluent's 8.1 is Apache Kafka 4.1. Testcontainers' module starts no other image.
  const container = await new KafkaContainer('confluentinc/cp-kafka:8.1.0')
    .withEnvironment({ KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false' })
    .start();
  return storeAt(`${container.getHost()}:${container.getMappedPort(9093)}`, container);
}
