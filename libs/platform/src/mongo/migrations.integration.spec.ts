import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { testSettings } from '@veersetu/testing/settings';
import type { Connection, mongo } from 'mongoose';
import { connectToMongo } from './connection.js';
import { migrate, RESTORING, type Migration } from './migrations.js';

let connection: Connection;
let db: mongo.Db;

beforeEach(async () => {
  const { MONGO_URL, NAMESPACE } = testSettings();
  connection = await connectToMongo(MONGO_URL!, NAMESPACE!);
  db = connection.db!;
});
afterEach(async () => {
  await db.dropDatabase();
  await connection.close();
});

const noting =
  (step: string): Migration =>
  async (it) =>
    void (await it.collection('steps').insertOne({ step }));
const steps = async () => (await db.collection('steps').find().toArray()).map(({ step }) => step);

test('a new database starts at the current format, with nothing to migrate', async () => {
  await migrate(db, [noting('one')]);
  expect(await steps()).toEqual([]);
});

test('of three replicas that start at once, one runs each step, in order', async () => {
  await migrate(db, []);
  await Promise.all([1, 2, 3].map(() => migrate(db, [noting('one'), noting('two')])));
  expect(await steps()).toEqual(['one', 'two']);
});

test('a step that failed runs again at the next start', async () => {
  await migrate(db, []);
  await expect(migrate(db, [() => Promise.reject(new Error('disk full'))])).rejects.toThrow(
    'disk full',
  );
  await migrate(db, [noting('one')]);
  expect(await steps()).toEqual(['one']);
});

test('a database whose restore was interrupted is refused', async () => {
  await db.createCollection(RESTORING);
  await expect(migrate(db, [])).rejects.toThrow('only half restored');
});

test('the release before still starts after a migration, and leaves the format as it is', async () => {
  await migrate(db, []);
  await migrate(db, [noting('one')]);
  await migrate(db, []);
  await migrate(db, [noting('one')]);
  expect(await steps()).toEqual(['one']);
});

test('after a breaking migration, a release that does not know it is refused', async () => {
  const breaking = Object.assign(noting('one'), { breaking: true } as const);
  await migrate(db, []);
  await migrate(db, [breaking, noting('two')]);
  await migrate(db, [breaking]);
  await expect(migrate(db, [])).rejects.toThrow('has format 3, and this release reads up to 1');
});
