import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '@veersetu/domain/time/days';
import { Peers } from '@veersetu/platform/calls/peers';
import type { Env } from '@veersetu/platform/local/programs';
import { loadPlaces } from '@veersetu/platform/places/load-places';
import { DEMO_LOGINS, type DemoMember, generateDonors } from './members.js';

const BATCH = 500;
const POLL_MS = 200;

async function add(peers: Peers, members: DemoMember[]): Promise<void> {
  const { uids } = await peers.call('addGeneratedAccounts', { accounts: members });
  const profiles = members.map((member, index) => ({ ...member, uid: uids[index] ?? '' }));
  await peers.call('addGeneratedProfiles', { profiles });
}

/** Adds the demo's members unless they are there, and waits until matching knows them all. */
export async function seedDemo(env: Env, signal: AbortSignal): Promise<void> {
  const donors = generateDonors(loadPlaces(), dayOf(new Date()));
  const members = [...Object.values(DEMO_LOGINS), ...donors];
  const peers = Peers.from(env);
  const allAreKnown = async (): Promise<boolean> =>
    (await peers.call('countIndexedDonors', {})).count >= members.length;
  try {
    if (await allAreKnown()) return;
    console.error(`Generating ${donors.length} donors ...`);
    for (let from = 0; from < members.length && !signal.aborted; from += BATCH) {
      await add(peers, members.slice(from, from + BATCH));
    }
    while (!signal.aborted && !(await allAreKnown())) await sleep(POLL_MS);
  } finally {
    await peers.close();
  }
}
