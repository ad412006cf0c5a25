import { SECOND } from '@veersetu/domain/time/durations';
import { Redis } from 'ioredis';
import { Problem } from '../calls/problem.js';
import type { Log } from '../logs/log.js';
import { StartupError } from '../settings/settings-from.js';

const COMMAND_TIMEOUT = 3 * SECOND;
/** How long a call waits for a command that it can do without. A stalled Redis stays connected. */
export const OPTIONAL_COMMAND_MS = 300;
export const reconnectDelay = (attempt: number): number => Math.min(attempt * 100, SECOND);

/** While Redis is away its commands fail at once, so that no caller waits on it. */
export async function connectToRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT,
    retryStrategy: reconnectDelay,
  });
  let lastError: Error | undefined;
  redis.on('ready', () => (lastError = undefined));
  redis.on('error', (err: Error) => {
    if (!lastError) log.warn({ err }, 'Redis cannot be reached');
    lastError = err;
  });
  try {
    await redis.connect();
  } catch (cause) {
    redis.disconnect();
    throw new StartupError(`Redis cannot be reached at REDIS_URL: ${String(lastError ?? cause)}`);
  }
  if ((await redis.info()).includes('cluster_enabled:1')) {
    redis.disconnect();
    throw new StartupError(
      'REDIS_URL names a Redis in cluster mode, on which the queues would run no job. ' +
        'Use one with cluster mode off. Replicas and failover are fine.',
    );
  }
  return redis;
}

/** For a command that a call cannot do without. */
export const orUnavailable = <T>(command: Promise<T>): Promise<T> =>
  command.catch((cause: unknown) => {
    throw new Problem('UNAVAILABLE', { cause });
  });
