import { RESTORING } from '@veersetu/platform/mongo/migrations';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import mongoose, { type mongo } from 'mongoose';
import { checkArchive, readEntries } from '../backup/archive.js';
import { collectionsOf, type Databases, openDatabases } from '../backup/databases.js';
import { keyFingerprints } from '../backup/keys.js';
import { dataFolder, givenSettings } from '../data-dir/folders.js';
import { claimFolder } from '../data-dir/running.js';
import { readSecrets, saveSecrets } from '../data-dir/secrets.js';
import { typedPath } from './table-file.js';

const BATCH_BYTES = 4 * 1024 ** 2;

/** What an interrupted restore left may go. Anything else is somebody's data. */
async function beginRestoring(databases: mongo.Db[]): Promise<void> {
  const contents = await Promise.all(databases.map(collectionsOf));
  if (contents.flat().length > 0 && !contents.flat().includes(RESTORING)) {
    throw new StartupError(
      'There is data here already, and a restore never overwrites any. ' +
        'Set DATA_DIR to an empty folder, or with MONGO_URL, NAMESPACE to a new name.',
    );
  }
  for (const db of databases) {
    await db.createCollection(RESTORING);
    for (const name of await collectionsOf(db))
      if (name !== RESTORING) await db.dropCollection(name);
  }
}

async function load(path: string, { byService }: Databases): Promise<number> {
  let batch = { service: '', collection: '', bytes: 0, documents: [] as mongo.Document[] };
  let count = 0;
  async function flush(): Promise<void> {
    if (batch.documents.length === 0) return;
    const db = byService.get(batch.service);
    if (!db)
      throw new StartupError(`This release has no ${batch.service} service. Use a newer one.`);
    count += (await db.collection(batch.collection).insertMany(batch.documents)).insertedCount;
  }
  for await (const { service, collection, document } of readEntries(path)) {
    if (service !== batch.service || collection !== batch.collection || batch.bytes > BATCH_BYTES) {
      await flush();
      batch = { service, collection, bytes: 0, documents: [] };
    }
    batch.bytes += document.length;
    batch.documents.push(mongoose.mongo.BSON.deserialize(document, { promoteValues: false }));
  }
  await flush();
  return count;
}

export async function restore(file: string): Promise<void> {
  const given = givenSettings();
  const [folder, path] = [dataFolder(given), typedPath(file)];
  const header = await checkArchive(path);

  const saved = await readSecrets(folder);
  const secrets = { ...header.secrets, ...saved };
  const known = keyFingerprints({ ...secrets, ...given });
  if (!header.keys.every((key) => known.includes(key))) {
    throw new StartupError(
      `This backup needs ${known.length > 0 ? 'another' : 'its'} encryption key, so nothing was restored. ` +
        `Set ENCRYPTION_KEYS as the old system had it, or copy its secrets.json into ${folder}.`,
    );
  }

  const stack = new AsyncDisposableStack();
  try {
    // With stores and secrets that are all elsewhere, as in a cluster, there is no folder.
    const usesFolder = !given.MONGO_URL || Object.keys(secrets).length > 0;
    if (usesFolder) stack.use(await claimFolder(folder));
    const databases = await openDatabases(stack, folder, given);
    await beginRestoring([...databases.byService.values()]);
    if (usesFolder) await saveSecrets(folder, secrets);
    const count = await load(path, databases);
    for (const db of databases.byService.values()) await db.dropCollection(RESTORING);
    console.log(
      `Restored ${count} records from ${header.madeAt.toISOString()}. Start VeerSetu now.`,
    );
  } finally {
    await stack.disposeAsync();
  }
}
