import { SERVICE_NAMES } from '@veersetu/contracts/call';
import type { World } from './world.js';

export interface Planned {
  /** The service and the collection, as in `request.requests`. */
  collection: string;
  /** MongoDB's summary of the plan that it chose, as in `IXSCAN { status: 1 }` or `COLLSCAN`. */
  plan: string;
  command: string;
}

const PROFILE_BYTES = 16 * 1024 ** 2;

/** These hold only work that is under way, and are read whole on purpose. */
const IN_FLIGHT = /\.(outbox|workFailures)$/;
/** Asks whether a collection holds anything, and stops at its first document. */
const IS_EMPTY = '"filter":{},"projection":{"_id":1},"limit":1';

export const isScan = ({ collection, plan, command }: Planned): boolean =>
  plan.includes('COLLSCAN') && !IN_FLIGHT.test(collection) && !command.includes(IS_EMPTY);

/** Every query that the services make during `work`, as MongoDB's profiler explains it. */
export async function plansDuring(world: World, work: () => Promise<void>): Promise<Planned[]> {
  await world.settle();
  for (const service of SERVICE_NAMES) {
    const database = world.database(service);
    await database.createCollection('system.profile', { capped: true, size: PROFILE_BYTES });
    await database.setProfilingLevel('all');
  }
  try {
    await work();
    await world.settle();
  } finally {
    for (const service of SERVICE_NAMES) await world.database(service).setProfilingLevel('off');
  }
  const profiles = SERVICE_NAMES.map(async (service) => {
    const profile = world.database(service).collection('system.profile');
    const entries = await profile.find({ planSummary: { $exists: true } }).toArray();
    return entries.map(({ ns, planSummary, command }) => ({
      collection: `${service}.${ns.slice(ns.indexOf('.') + 1)}`,
      plan: planSummary,
      command: JSON.stringify(command).slice(0, 300),
    }));
  });
  return (await Promise.all(profiles)).flat();
}
