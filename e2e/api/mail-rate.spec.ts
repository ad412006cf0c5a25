import { expect, test } from '@jest/globals';
import { notifyApp } from '@veersetu/notify/app';
import { startApp } from '@veersetu/platform/boot/start-app';
import { EmbeddedBus } from '@veersetu/platform/events/embedded-bus';
import { somePerson } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { Queue } from 'bullmq';
import { useWorld } from './support/world.js';

const ONE_AN_HOUR = String(1 / 3600);
const world = useWorld({ MAIL_RATE: ONE_AN_HOUR }, { signUpByMail: true });

test('two replicas share one rate, and what is over it waits', async () => {
  const { env } = world.system;
  const replica = await startApp(notifyApp, {
    env: { ...env, PORT: '0' },
    bus: new EmbeddedBus([]),
  });
  const queue = new Queue('mail', {
    prefix: `${env.NAMESPACE}:notify`,
    connection: { url: env.REDIS_URL },
  });
  try {
    for (let signUps = 0; signUps < 4; signUps++)
      await world.visitor.call('signUp', { ...somePerson() });
    await until(
      'one mail sent and three held back',
      async () => world.mail.received.length > 0 && (await queue.getPrioritizedCount()) === 3,
    );
    expect(await queue.getRateLimitTtl()).toBeGreaterThan(3_000_000);
  } finally {
    await Promise.all([queue.close(), replica.close()]);
  }
  expect(world.mail.received).toHaveLength(1);
});
