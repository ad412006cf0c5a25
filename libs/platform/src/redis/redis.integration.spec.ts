import { expect, test } from '@jest/globals';
import { serviceWith } from '@veersetu/testing/service-with';
import { testSettings } from '@veersetu/testing/settings';
import { startOwnRedis } from '@veersetu/testing/stores';
import { Redis } from 'ioredis';
import { startApp } from '../boot/start-app.js';
import { EmbeddedBus } from '../events/embedded-bus.js';

function startOn(REDIS_URL: string) {
  const env = { ...testSettings(), REDIS_URL, PORT: '0', PUBLIC_URL: 'http://127.0.0.1' };
  return startApp(serviceWith('veer', []), { env, bus: new EmbeddedBus(['veer']) });
}

test('a Redis in cluster mode is refused at the start, with the reason', async () => {
  const store = await startOwnRedis({ cluster: true });
  try {
    await expect(startOn(store.url)).rejects.toThrow(
      'cluster mode, on which the queues would run no job',
    );
  } finally {
    await store.stop();
  }
});

test('a Redis that stays connected and answers nothing fails readiness', async () => {
  const store = await startOwnRedis();
  const [app, redis] = [await startOn(store.url), new Redis(store.url)];
  try {
    await redis.call('CLIENT', 'PAUSE', 5000);
    const reply = await fetch(`${app.url}/health/ready`);
    expect(await reply.json()).toMatchObject({ message: 'Down: redis.' });
  } finally {
    await redis.quit();
    await app.close();
    await store.stop();
  }
});
