import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import type { Cluster } from './cluster.js';
import { eventually } from './patience.js';

const BACKLOG = /outbox_age|consumer_lag|state="retrying"|retrying_work/;

/**
 * Waits until every replica is ready, and every event, wave, certificate and notice that was owed is
 * done. Answers the step that took longest.
 */
export async function recovered(cluster: Cluster) {
  let slowest = { what: '', ms: -1 };
  async function waitFor(what: string, probe: () => Promise<boolean>) {
    const began = Date.now();
    await eventually(what, probe);
    const ms = Date.now() - began;
    if (ms > slowest.ms) slowest = { what, ms };
  }

  for (const replica of cluster.replicas) {
    await waitFor(`${replica.app} to be ready`, () => replica.answers('ready'));
  }
  for (const service of SERVICE_NAMES) {
    await waitFor(`${service} to catch up`, async () => {
      const backlog = await cluster.of(service)[0]!.samples(BACKLOG);
      const left = backlog.filter((line) => !line.endsWith(' 0'));
      if (left.length > 0) throw new Error(left.join('\n'));
      return backlog.length > 0;
    });
  }
  const soFar = { $lte: new Date() };
  // A notice that is put off on purpose, as until the morning, is not owed yet.
  const isOwed = [
    { dueAt: soFar },
    { failures: { $gt: 0 } },
    { lease: { $ne: null }, dueAt: { $lte: after(new Date(), MINUTE) } },
  ];
  for (const [service, collection, owed] of [
    ['request', 'requests', { nextWaveAt: soFar }],
    ['certificate', 'certificates', { dueAt: { $ne: null } }],
    ['notify', 'mails', { state: 'waiting', createdAt: soFar, $or: isOwed }],
  ] as const) {
    const left = () => cluster.collection(service, collection).countDocuments(owed);
    await waitFor(`the ${collection} that are owed`, async () => (await left()) === 0);
  }
  return slowest;
}
