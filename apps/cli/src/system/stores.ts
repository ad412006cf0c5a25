import { join } from 'node:path';
import { startKafka } from '@veersetu/supervisor/kafka';
import { startMailpit } from '@veersetu/supervisor/mailpit';
import { startMongo } from '@veersetu/supervisor/mongo';
import type { Env } from '@veersetu/platform/programs/find-program';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { keepRunning, startAll } from './keep-running.js';

interface Store {
  setting: string;
  subfolder: string;
  start: (folder: string) => Promise<LocalStore & { inboxUrl?: string }>;
}

const STORES: Store[] = [
  { setting: 'MONGO_URL', subfolder: 'mongo', start: startMongo },
  { setting: 'REDIS_URL', subfolder: 'redis', start: startRedis },
  { setting: 'SMTP_URL', subfolder: 'mailpit', start: startMailpit },
];
const KAFKA: Store = { setting: 'KAFKA_BROKERS', subfolder: 'kafka', start: startKafka };

interface Options {
  folder: string;
  env: Env;
  withKafka: boolean;
  giveUp: (error: unknown) => void;
}

/** Starts each store that no setting points to. They stop when `stack` is disposed of. */
export async function startMissingStores(
  stack: AsyncDisposableStack,
  { folder, env, withKafka, giveUp }: Options,
): Promise<{ addresses: Env; inboxUrl: string | undefined }> {
  const starting = [...STORES, ...(withKafka ? [KAFKA] : [])]
    .filter(({ setting }) => !env[setting])
    .map(async ({ setting, subfolder, start }) => ({
      setting,
      ...(await keepRunning(() => start(join(folder, subfolder)), giveUp)),
    }));
  const stores = await startAll(stack, starting).catch((error: unknown) => {
    throw new StartupError((error as Error).message);
  });
  return {
    addresses: Object.fromEntries(stores.map(({ setting, url }) => [setting, url])),
    inboxUrl: stores.find(({ inboxUrl }) => inboxUrl)?.inboxUrl,
  };
}
