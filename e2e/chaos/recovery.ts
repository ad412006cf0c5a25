import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import type { Cluster } from './cluster.js';
import { eventually } from './patience.js';
import type { Replica } from './replica.js';

/** In the order in which an event passes them. */
const BACKLOGS = {
  outbox: /outbox_age/,
  topics: /consumer_lag/,
  retries: /state="retrying"|retrying_work/,
};

/**
 * A probe that passes once each of these metrics has been seen at zero. New work keeps coming, so
 * to ask for all at one instant would time a lull in the load, and not the recovery.
 */
function drained(replica: Replica, metrics: RegExp) {
  const seenAtZero = new Set<string>();
  const seriesOf = (line: string) => line.slice(0, line.lastIndexOf(' '));
  return async () => {
    const lines = await replica.samples(metrics);
    for (const line of lines) if (line.endsWith(' 0')) seenAtZero.add(seriesOf(line));
    const left = lines.filter((line) => !seenAtZero.has(seriesOf(line)));
    if (left.length > 0) throw new Error(left.join('\n'));
    return lines.length > 0;
  };
}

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
  for (const [backlog, metrics] of Object.entries(BACKLOGS)) {
    await Promise.all(
      SERVICE_NAMES.map((service) =>
        waitFor(`the ${backlog} of ${service}`, drained(cluster.of(service)[0]!, metrics)),
      ),
    );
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
