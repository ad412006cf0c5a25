import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '@veersetu/domain/time/days';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Env } from '@veersetu/platform/programs/find-program';
import { loadPlaces } from '@veersetu/directories/load-places';
import { generateCentres } from './centres.js';
import { DEMO_LOGINS, type DemoMember, generateDonors } from './members.js';

const BATCH = 500;
const POLL_MS = 200;

async function add(serviceClient: ServiceClient, members: DemoMember[]): Promise<void> {
  const accounts = members.map(({ username, ...member }) => ({ ...member, userName: username }));
  const { uids } = await serviceClient.call('addGeneratedAccounts', { accounts });
  const profiles = members.map((member, index) => ({ ...member, uid: uids[index] ?? '' }));
  await serviceClient.call('addGeneratedProfiles', { profiles });
}

/** A list that the operator has imported stays. */
async function addCentres(serviceClient: ServiceClient): Promise<void> {
  if ((await serviceClient.call('getCentreList', {})).source !== 'none') return;
  const table = Buffer.from(generateCentres(loadPlaces())).toString('base64');
  await serviceClient.call('importCentres', { table, generated: true });
}

/** Adds the demo's centres and members unless they are there, and waits until matching knows them all. */
export async function seedDemo(env: Env, signal: AbortSignal): Promise<void> {
  const donors = generateDonors(loadPlaces(), dayOf(new Date()));
  const members = [...Object.values(DEMO_LOGINS), ...donors];
  const serviceClient = ServiceClient.from(env);
  const allAreKnown = async (): Promise<boolean> =>
    (await serviceClient.call('countIndexedDonors', {})).count >= members.length;
  try {
    await addCentres(serviceClient);
    if (await allAreKnown()) return;
    console.error(`Generating ${donors.length} donors ...`);
    for (let from = 0; from < members.length && !signal.aborted; from += BATCH) {
      await add(serviceClient, members.slice(from, from + BATCH));
    }
    while (!signal.aborted && !(await allAreKnown())) await sleep(POLL_MS);
  } finally {
    await serviceClient.close();
  }
}
