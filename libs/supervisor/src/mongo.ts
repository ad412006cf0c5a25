import { join } from 'node:path';
import mongoose from 'mongoose';
import { LOOPBACK } from './ports.js';
import { findProgram } from '@veersetu/platform/programs/find-program';
import { type LocalStore, startStore } from './store.js';

/** With the image's own value, MongoDB refuses to start on Linux 6.19 to 7.0.13. */
const TUNABLES = 'GLIBC_TUNABLES=glibc.pthread.rseq=1';
const REPLICA_SET = 'veersetu';
const CACHE_GB = 1;
const PROBE_MS = 1000;

const PARAMETERS = [
  // One node has no other to hand over to, so it need not linger when told to stop.
  'shutdownTimeoutMillisForSignaledShutdown=0',
  'diagnosticDataCollectionEnabled=false',
];

// Frees the files of dropped databases at once, so that a long test run stays under the limit on
// open files.
const THROWAWAY_PARAMETERS = ['minSnapshotHistoryWindowInSeconds=0'];

const urlOf = (port: number): string => `mongodb://${LOOPBACK}:${port}/?directConnection=true`;

/** Makes the node the primary of its own set, also when its files remember another port. */
async function becomePrimary(port: number, throwaway: boolean): Promise<void> {
  const client = new mongoose.mongo.MongoClient(urlOf(port), {
    serverSelectionTimeoutMS: PROBE_MS,
    minHeartbeatFrequencyMS: PROBE_MS / 10,
  });
  try {
    const admin = client.db('admin');
    if ((await admin.command({ hello: 1 })).isWritablePrimary) return;
    const members = [{ _id: 0, host: `${LOOPBACK}:${port}` }];
    const stored = await client
      .db('local')
      .collection<{ members: { host: string }[] }>('system.replset')
      .findOne();
    if (!stored) {
      // Data that will be thrown away need not reach the journal before a write is answered.
      const durability = { writeConcernMajorityJournalDefault: !throwaway };
      await admin.command({ replSetInitiate: { _id: REPLICA_SET, members, ...durability } });
    } else if (stored.members[0]?.host !== members[0]?.host) {
      await admin.command({ replSetReconfig: { ...stored, members }, force: true });
    }
    throw new Error('MongoDB is not the primary yet');
  } finally {
    await client.close();
  }
}

/** A single-node replica set, since transactions need one. */
export function startMongo(folder: string, { throwaway = false } = {}): Promise<LocalStore> {
  const parameters = [...PARAMETERS, ...(throwaway ? THROWAWAY_PARAMETERS : [])];
  return startStore(
    {
      name: 'MongoDB',
      ports: ['port'],
      program: findProgram('mongod'),
      docker: { image: 'mongo:8.3', entrypoint: 'mongod', env: [TUNABLES] },
      args: (place) => [
        ...['--dbpath', join(place.folder, 'data'), '--replSet', REPLICA_SET],
        ...['--bind_ip', place.host, '--port', String(place.ports.port), '--nounixsocket'],
        ...['--wiredTigerCacheSizeGB', String(CACHE_GB), '--quiet'],
        ...parameters.flatMap((parameter) => ['--setParameter', parameter]),
      ],
      probe: ({ port }) => becomePrimary(port, throwaway),
      url: ({ port }) => urlOf(port),
    },
    folder,
  );
}
