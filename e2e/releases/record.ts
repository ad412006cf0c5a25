// Records the checked-out release in the folder that is named. See README.md.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { startInProcess } from '@veersetu/cli/system/in-process';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { Bus } from '@veersetu/platform/events/bus';
import { TestClock } from '@veersetu/testing/clock';
import { Mailbox } from '@veersetu/testing/mailbox';
import { testSettings } from '@veersetu/testing/settings';
import { settle } from '@veersetu/testing/settle';
import { scratchFolder, startTestStores } from '@veersetu/testing/stores';
import { until } from '@veersetu/testing/until';
import mongoose from 'mongoose';
import { startReceiver } from '../api/support/receiver.js';
import { veersetu } from './cli.js';
import { CENTRES, playStory } from './story.js';
import { currentSurface } from './surface.js';

/** MongoDB expires sessions and links by the real time, so the story is set far ahead of it. */
const STORY_BEGINS = new Date('2060-03-01T10:00:00+05:30');

if (!process.argv[2]) throw new Error('Name the folder to write, such as e2e/releases/v2.');
const folder = resolve(process.argv[2]);
const save = (name: string, value: object) =>
  writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

const stores = await startTestStores();
try {
  const [mail, receiver, clock] = [await Mailbox.open(), await startReceiver(), new TestClock()];
  const receiverUrl = `http://127.0.0.1:${receiver.port}/`;
  const env = {
    ...testSettings(),
    DATA_DIR: await scratchFolder(),
    SMTP_URL: mail.url,
    SMS_PROVIDER: JSON.stringify({ url: receiverUrl, body: { to: '{{phone}}' } }),
    BOUNCE_SECRET: 'a throwaway secret that signs bounces',
    ALLOW_PRIVATE_PUSH: 'true',
    ALLOW_PRIVATE_WEBHOOKS: 'true',
  };
  clock.advance(Number(STORY_BEGINS) - Date.now());
  const system = await startInProcess({ env, clock });
  const mongo = await mongoose.mongo.MongoClient.connect(system.env.MONGO_URL!);
  const database = (service: string) => mongo.db(`${system.env.NAMESPACE}-${service}`);

  const centres = join(env.DATA_DIR, 'centres.csv');
  await writeFile(centres, CENTRES);
  await veersetu(system.env, 'import', 'centres', centres);
  const story = await playStory({
    url: system.url,
    clock,
    mail,
    webhookUrl: receiverUrl,
    bounceSecret: env.BOUNCE_SECRET,
    veersetu: (...words) => veersetu(system.env, ...words),
    settle: () => settle(Object.values(system.apps)),
    async stopEventsAt(count) {
      const certificates = database('certificate').collection('certificates');
      await until('a certificate', async () => (await certificates.countDocuments()) === count);
      await system.apps.auth.nest.get(Bus).close();
    },
  });
  await until('its event', () => database('certificate').collection('outbox').findOne());

  const empty = [];
  for (const service of SERVICE_NAMES) {
    for (const collection of await database(service).collections()) {
      if (!(await collection.findOne())) empty.push(`${service}.${collection.collectionName}`);
    }
  }
  if (empty.length > 0) throw new Error(`The story stores nothing in ${empty.join(', ')}.`);

  await mkdir(folder, { recursive: true });
  await veersetu(system.env, 'backup', join(folder, 'data.backup'));
  const { SERVICE_SECRET, ENCRYPTION_KEYS } = system.env;
  const keys = { SERVICE_SECRET, ENCRYPTION_KEYS };
  await save('story.json', { now: clock.now(), keys, ...story });
  await save('surface.json', await currentSurface());
  await writeFile(
    join(folder, 'openapi.json'),
    await (await fetch(`${system.url}/openapi.json`)).text(),
  );
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await stores.stop();
}
process.exit();
