import { dayOf } from '@veersetu/domain/time/days';
import { Peers } from '@veersetu/platform/calls/peers';
import type { Env } from '@veersetu/platform/local/programs';
import { loadPlaces } from '@veersetu/platform/places/load-places';
import { DEMO_LOGINS, type DemoMember, generateDonors } from './members.js';

const BATCH = 500;

async function add(peers: Peers, members: DemoMember[]): Promise<void> {
  const { uids } = await peers.call('addGeneratedAccounts', { accounts: members });
  const profiles = members.map((member, index) => ({ ...member, uid: uids[index] ?? '' }));
  await peers.call('addGeneratedProfiles', { profiles });
}

/** Adds the demo's members unless they are there. One that was cut short is completed. */
export async function seedDemo(env: Env, signal: AbortSignal): Promise<void> {
  const peers = Peers.from(env);
  try {
    const members = [
      ...Object.values(DEMO_LOGINS),
      ...generateDonors(loadPlaces(), dayOf(new Date())),
    ];
    for (let from = 0; from < members.length; from += BATCH) {
      signal.throwIfAborted();
      await add(peers, members.slice(from, from + BATCH));
    }
  } finally {
    await peers.close();
  }
}
