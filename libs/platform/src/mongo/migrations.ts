import { setTimeout } from 'node:timers/promises';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import type { Connection, mongo } from 'mongoose';
import { StartupError } from '../settings/settings-from.js';

/**
 * A step from one stored format to the next. After a crash it runs again, so it must be repeatable.
 * The release before runs on during and after it, so it only adds, unless it is marked `breaking`.
 */
export interface Migration {
  (db: mongo.Db): Promise<void>;
  /** Once it has begun, a release that does not know it refuses to start. */
  breaking?: true;
}

interface Format {
  _id: 'format';
  version: number;
  /** The oldest format whose release can still run on this data. By default `version`. */
  readableFrom?: number;
  lockedUntil: Date;
}

/** A collection that exists only while a backup is being loaded. */
export const RESTORING = 'restoring';

const FIRST_VERSION = 1;
const LOCK_LIFETIME = 1 * MINUTE;
const LOCK_POLL = 200;
const UNLOCKED = new Date(0);

/** Brings a database to the current format. Of replicas that start at once, one migrates; the rest wait. */
export async function migrate(db: mongo.Db, migrations: readonly Migration[]): Promise<void> {
  if (await db.listCollections({ name: RESTORING }).hasNext()) {
    throw new StartupError(`${db.databaseName} is only half restored. Run the restore again.`);
  }
  const formats = db.collection<Format>('format');
  const current = FIRST_VERSION + migrations.length;
  const readableFrom = FIRST_VERSION + migrations.findLastIndex(({ breaking }) => breaking) + 1;
  const lease = (): Pick<Format, 'lockedUntil'> => ({
    lockedUntil: after(new Date(), LOCK_LIFETIME),
  });

  for (;;) {
    const stored = await formats.findOneAndUpdate(
      { _id: 'format' },
      { $setOnInsert: { version: current, readableFrom, lockedUntil: UNLOCKED } },
      { upsert: true, returnDocument: 'after' },
    );
    const version = stored?.version ?? current;
    if ((stored?.readableFrom ?? version) > current) {
      throw new StartupError(
        `The database ${db.databaseName} has format ${version}, and this release reads up to ` +
          `${current}. Run the newer release, or restore a backup made by this one.`,
      );
    }
    const step = migrations[version - FIRST_VERSION];
    if (!step) return;

    const lock = await formats.updateOne(
      { version, lockedUntil: { $lt: new Date() } },
      { $set: { ...lease(), readableFrom } },
    );
    if (lock.modifiedCount === 0) {
      await setTimeout(LOCK_POLL);
      continue;
    }
    const renewal = setInterval(() => {
      // If the database is away, the step fails too and reports it.
      formats.updateOne({ version }, { $set: lease() }).catch(() => undefined);
    }, LOCK_LIFETIME / 3);
    try {
      await step(db);
      await formats.updateOne(
        { version },
        { $set: { version: version + 1, lockedUntil: UNLOCKED } },
      );
    } finally {
      clearInterval(renewal);
      await formats.updateOne({ version }, { $set: { lockedUntil: UNLOCKED } });
    }
  }
}

export async function prepareDatabase(
  connection: Connection,
  migrations: readonly Migration[],
): Promise<void> {
  await migrate(connection.getClient().db(connection.name), migrations);
  await Promise.all(
    Object.values(connection.models).map(async (model) => {
      await model.createCollection();
      await model.createIndexes();
    }),
  );
}
