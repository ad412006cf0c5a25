import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { LOOPBACK } from './ports.js';
import { findProgram } from '@veersetu/platform/programs/find-program';
import { type LocalStore, startStore } from './store.js';

const PROBE_MS = 1000;

async function ping(port: number): Promise<void> {
  const socket = connect(port, LOOPBACK);
  try {
    socket.write('PING\r\n');
    const signal = AbortSignal.timeout(PROBE_MS);
    const [reply] = (await once(socket, 'data', { signal })) as [Buffer];
    // While it replays its append-only file, Redis answers LOADING.
    if (!reply.toString().startsWith('+PONG')) throw new Error(reply.toString());
  } finally {
    socket.destroy();
  }
}

/** Redis as BullMQ needs it: nothing evicted, and every write in an append-only file. */
export function startRedis(
  folder: string,
  { throwaway = false, moreArgs = [] as string[] } = {},
): Promise<LocalStore> {
  return startStore(
    {
      name: 'Redis',
      ports: ['port'],
      program: findProgram('redis-server'),
      docker: { image: 'redis:8', entrypoint: 'redis-server' },
      args: (place) => [
        ...['--dir', join(place.folder, 'data'), '--bind', place.host],
        ...['--port', String(place.ports.port), '--maxmemory-policy', 'noeviction'],
        ...['--appendonly', throwaway ? 'no' : 'yes', '--save', ''],
        // A container's published port is on loopback too, but Redis cannot tell.
        ...['--protected-mode', place.host === LOOPBACK ? 'yes' : 'no'],
        ...moreArgs,
      ],
      probe: ({ port }) => ping(port),
      url: ({ port }) => `redis://${LOOPBACK}:${port}`,
    },
    folder,
  );
}
