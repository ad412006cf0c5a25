import { randomBytes } from 'node:crypto';

/** Settings for the run's shared stores, under a namespace of their own. */
export function testSettings(): Record<string, string | undefined> {
  return {
    NAMESPACE: `test-${randomBytes(5).toString('hex')}`,
    MONGO_URL: process.env.TEST_MONGO_URL,
    REDIS_URL: process.env.TEST_REDIS_URL,
    CHROME_PATH: process.env.CHROME_PATH,
    PATH: process.env.PATH,
    SERVICE_SECRET: randomBytes(32).toString('hex'),
    ENCRYPTION_KEYS: randomBytes(32).toString('base64'),
    LOG_LEVEL: process.env.TEST_LOG_LEVEL ?? 'error',
    MAIL_RATE: '1000',
    RATE_LIMIT_FACTOR: '1000',
    // A busy machine must not look like a stalled service.
    TIME_LIMIT_FACTOR: '10',
  };
}
