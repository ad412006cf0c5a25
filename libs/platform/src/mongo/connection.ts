import { SECOND } from '@veersetu/domain/time/durations';
import mongoose, { type Connection } from 'mongoose';
import { StartupError } from '../settings/settings-from.js';

const GIVE_UP_AFTER = 3 * SECOND;

// Queries inside `Transactions.run` join its session without being handed it.
mongoose.set('transactionAsyncLocalStorage', true);

export async function connectToMongo(url: string, dbName: string): Promise<Connection> {
  const connection = mongoose.createConnection(url, {
    dbName,
    serverSelectionTimeoutMS: GIVE_UP_AFTER,
    bufferCommands: false,
    // Collections and indexes are made after the migrations have run.
    autoCreate: false,
    autoIndex: false,
  });
  try {
    await connection.asPromise();
  } catch (cause) {
    throw new StartupError(`MongoDB cannot be reached at MONGO_URL: ${String(cause)}`, { cause });
  }

  const hello = await connection.db?.command({ hello: 1 });
  if (!hello?.setName && hello?.msg !== 'isdbgrid') {
    await connection.close();
    throw new StartupError(
      'MONGO_URL must name a replica set, because changes use transactions. One node is enough: ' +
        'start mongod with --replSet and run rs.initiate().',
    );
  }
  return connection;
}
