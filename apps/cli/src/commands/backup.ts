import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { type Entry, FORMAT, writeArchive } from '../backup/archive.js';
import { collectionsOf, type Databases, openDatabases } from '../backup/databases.js';
import { keyFingerprints } from '../backup/keys.js';
import { dataFolder, givenSettings } from '../data-dir/folders.js';
import { claimFolder, findRunning } from '../data-dir/running.js';
import { readSecrets } from '../data-dir/secrets.js';
import { typedPath } from './table-file.js';

export interface BackupOptions {
  withoutKey?: boolean;
}

const WITH_KEY =
  'The file holds the encryption key, so whoever has it can read every phone number and patient.\n' +
  'Guard it as you do the server, or use --without-key and keep the key elsewhere.';
const WITHOUT_KEY =
  'The file does not hold the encryption key, and cannot be restored without it.\n' +
  'Keep ENCRYPTION_KEYS and SERVICE_SECRET (or secrets.json) in another safe place.';

/** All services' data as of one instant, however much is written meanwhile. */
async function* snapshot({ client, byService }: Databases): AsyncGenerator<Entry> {
  const session = client.startSession({ snapshot: true });
  try {
    for (const [service, db] of byService) {
      for (const collection of await collectionsOf(db)) {
        const all = db.collection(collection).find<Uint8Array>({}, { session, raw: true });
        for await (const document of all) yield { service, collection, document };
      }
    }
  } finally {
    await session.endSession();
  }
}

export async function backup(file: string, { withoutKey }: BackupOptions): Promise<void> {
  const given = givenSettings();
  const [folder, path] = [dataFolder(given), typedPath(file)];
  if (existsSync(path)) throw new StartupError(`${path} exists. Give the backup a new name.`);
  if (!existsSync(dirname(path))) throw new StartupError(`There is no folder ${dirname(path)}.`);

  const running = await findRunning(folder);
  if (running && running.state !== 'ready') throw new StartupError(`VeerSetu is ${running.state}.`);
  const saved = await readSecrets(folder);
  const env = { ...saved, ...given, ...running?.addresses };
  if (!env.MONGO_URL && !existsSync(join(folder, 'mongo'))) {
    throw new StartupError(
      `${folder} has no data. Set DATA_DIR or MONGO_URL as the system has it.`,
    );
  }

  const stack = new AsyncDisposableStack();
  try {
    if (!env.MONGO_URL) stack.use(await claimFolder(folder));
    const databases = await openDatabases(stack, folder, env);
    const names = await Promise.all([...databases.byService.values()].map(collectionsOf));
    if (names.flat().length === 0) {
      throw new StartupError('MongoDB has no VeerSetu data. Set NAMESPACE as the system has it.');
    }
    // Secrets that the operator gave as settings are theirs to keep.
    const generated = Object.entries(withoutKey ? {} : saved).filter(([name]) => !given[name]);
    const secrets = Object.fromEntries(generated);
    const header = {
      veersetuBackup: FORMAT,
      madeAt: new Date(),
      keys: keyFingerprints(env),
      secrets,
    };
    await writeArchive(path, header, snapshot(databases));
    console.log(`Backed up to ${path}.\n${secrets.ENCRYPTION_KEYS ? WITH_KEY : WITHOUT_KEY}`);
  } finally {
    await stack.disposeAsync();
  }
}
