import { existsSync, statfsSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startKafka, whyNoKafka } from '@veersetu/supervisor/kafka';
import { startMongo } from '@veersetu/supervisor/mongo';
import { freePort } from '@veersetu/supervisor/ports';
import { identify } from '@veersetu/supervisor/process-identity';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import {
  hasContainerEngine,
  kafkaContainer,
  mongoContainer,
  redisContainer,
} from './containers.js';

const MEMORY_DISK = '/dev/shm';
const ROOM_NEEDED_BYTES = 4 * 1024 ** 3;
const PREFIX = 'veersetu-test-';

export interface TestStore {
  url: string;
  stop(): Promise<void>;
}

/** Making a collection or an index waits for the disk, which costs nothing on one in memory. */
function fastestDisk(): string {
  if (!existsSync(MEMORY_DISK)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY_DISK);
  return bavail * bsize >= ROOM_NEEDED_BYTES ? MEMORY_DISK : tmpdir();
}

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** A new folder for short-lived data. Those that killed test runs left behind are removed. */
export async function scratchFolder(): Promise<string> {
  const disk = fastestDisk();
  for (const name of await readdir(disk)) {
    const owner = name.startsWith(PREFIX) && parseInt(name.slice(PREFIX.length), 10);
    if (owner && !identify(owner)) await removeFolder(join(disk, name)).catch(() => undefined);
  }
  return mkdtemp(join(disk, `${PREFIX}${process.pid}-`));
}

/** The store at `url`, or else a container, or else the machine's own program. */
async function reuseOrStart(
  url: string | undefined,
  startContainer: () => Promise<TestStore>,
  start: (folder: string) => Promise<LocalStore>,
): Promise<TestStore> {
  if (url) return { url, stop: () => Promise.resolve() };
  if (await hasContainerEngine()) return startContainer();
  const folder = await scratchFolder();
  const store = await start(folder);
  return { url: store.url, stop: () => store.stop().then(() => removeFolder(folder)) };
}

/** One MongoDB and one Redis for a whole run, as TEST_MONGO_URL and TEST_REDIS_URL. */
export async function startTestStores(): Promise<{ stop(): Promise<void> }> {
  const [mongo, redis] = await Promise.all([
    reuseOrStart(process.env.TEST_MONGO_URL, mongoContainer, (folder) =>
      startMongo(folder, { throwaway: true }),
    ),
    reuseOrStart(process.env.TEST_REDIS_URL, redisContainer, (folder) =>
      startRedis(folder, { throwaway: true }),
    ),
  ]);
  process.env.TEST_MONGO_URL = mongo.url;
  process.env.TEST_REDIS_URL = redis.url;
  return {
    async stop() {
      await Promise.all([mongo.stop(), redis.stop()]);
    },
  };
}

/** A Redis for one test, which may stall it or set it up wrongly. */
export async function startOwnRedis({ cluster = false } = {}): Promise<TestStore> {
  const folder = await scratchFolder();
  // Left to itself, a cluster's node also listens 10,000 ports higher, where another program may be.
  const moreArgs = cluster
    ? ['--cluster-enabled', 'yes', '--cluster-port', String(await freePort())]
    : [];
  const store = await startRedis(folder, { throwaway: true, moreArgs });
  return { url: store.url, stop: () => store.stop().then(() => removeFolder(folder)) };
}

/** A broker for one test file, or the one at TEST_KAFKA_BROKERS. Its `url` is KAFKA_BROKERS. */
export function startTestKafka(): Promise<TestStore> {
  return reuseOrStart(process.env.TEST_KAFKA_BROKERS, kafkaContainer, startKafka);
}

type Suite = (name: string, tests: () => void) => void;

/**
 * `withKafka(describe)('...', () => {})`. Where no broker can be had, the suite is skipped with the
 * reason in its name, unless REQUIRE_KAFKA forbids that.
 */
export function withKafka(describe: Suite & { skip: Suite }): Suite {
  const reason = process.env.TEST_KAFKA_BROKERS ? undefined : whyNoKafka();
  if (!reason || process.env.REQUIRE_KAFKA) return describe;
  return (name, tests) => {
    process.stderr.write(`Skipping "${name}". ${reason}.\n`);
    describe.skip(`${name} (${reason})`, tests);
  };
}
