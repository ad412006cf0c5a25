import { statfsSync } from 'node:fs';
import { join } from 'node:path';
import { startKafka } from '@veersetu/supervisor/kafka';
import { startMailpit } from '@veersetu/supervisor/mailpit';
import { startMongo } from '@veersetu/supervisor/mongo';
import type { Env } from '@veersetu/platform/programs/find-program';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { keepRunning, startAll } from './keep-running.js';

const MEGABYTE = 1024 ** 2;
/** MongoDB needs this much to begin a new journal. */
const NEARLY_FULL_MB = 300;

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

/** A store's own log seldom says plainly that the disk is full, and on a full disk it says nothing. */
function explained(error: unknown, folder: string): StartupError {
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  const advice = `The disk of ${folder} has only ${free} MB free. Make room, and start again.`;
  const lines = [(error as Error).message, ...(free < NEARLY_FULL_MB ? [advice] : [])];
  return new StartupError(lines.join('\n'), { cause: error });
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
      ...(await keepRunning(
        () => start(join(folder, subfolder)),
        (error) => giveUp(explained(error, folder)),
      )),
    }));
  const stores = await startAll(stack, starting).catch((error: unknown) => {
    throw explained(error, folder);
  });
  return {
    addresses: Object.fromEntries(stores.map(({ setting, url }) => [setting, url])),
    inboxUrl: stores.find(({ inboxUrl }) => inboxUrl)?.inboxUrl,
  };
}
