import { join } from 'node:path';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { startMongo } from '@veersetu/supervisor/mongo';
import type { Env } from '@veersetu/platform/programs/find-program';
import { connectToMongo } from '@veersetu/platform/mongo/connection';
import { DEFAULT_NAMESPACE } from '@veersetu/platform/settings/settings';
import type { mongo } from 'mongoose';

export interface Databases {
  client: mongo.MongoClient;
  byService: Map<string, mongo.Db>;
}

/** Each service's database: at MONGO_URL, or else in the folder, which the caller has claimed. */
export async function openDatabases(
  stack: AsyncDisposableStack,
  folder: string,
  { MONGO_URL, NAMESPACE = DEFAULT_NAMESPACE }: Env,
): Promise<Databases> {
  const url =
    MONGO_URL ?? stack.adopt(await startMongo(join(folder, 'mongo')), (it) => it.stop()).url;
  const client = stack.adopt(await connectToMongo(url, NAMESPACE), (it) => it.close()).getClient();
  const all = SERVICE_NAMES.map((name) => [name, client.db(`${NAMESPACE}-${name}`)] as const);
  return { client, byService: new Map(all) };
}

export async function collectionsOf(db: mongo.Db): Promise<string[]> {
  const all = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  return all.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
}
