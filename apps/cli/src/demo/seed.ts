import { setTimeout as sleep } from 'node:timers/promises';
import { loadPlaces } from '@veersetu/directories/load-places';
import { dayOf } from '@veersetu/domain/time/days';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Env } from '@veersetu/platform/programs/find-program';
import { generateCentres, generateHospitals } from './centres.js';
import { addCounter, COUNTER_DONORS, renewStock } from './counter.js';
import { addHelpline } from './helpline.js';
import { patiently } from './patiently.js';
import { DEMO_LOGINS, generateDonors, type DemoMember } from './members.js';

const BATCH = 200;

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
  await serviceClient.call('importListAsOperator', { list: 'centres', table, generated: true });
}

async function addHospitals(serviceClient: ServiceClient): Promise<void> {
  const table = Buffer.from(generateHospitals(loadPlaces())).toString('base64');
  await serviceClient.call('importListAsOperator', { list: 'hospitals', table, generated: true });
}

/** Adds the demo's centres, hospitals, members, helpline and counter unless they are there, and waits for matching. */
export async function seedDemo(env: Env, signal: AbortSignal): Promise<void> {
  const donors = generateDonors(loadPlaces(), dayOf(new Date()));
  const members = [...Object.values(DEMO_LOGINS), ...COUNTER_DONORS, ...donors];
  const serviceClient = ServiceClient.from(env);
  const allAreKnown = async (): Promise<boolean> =>
    (await patiently(() => serviceClient.call('countIndexedDonors', {}))).count >= members.length;
  try {
    await patiently(() => addCentres(serviceClient));
    await patiently(() => addHospitals(serviceClient));
    await patiently(() => renewStock(serviceClient));
    if (await allAreKnown()) return;
    console.error(`Generating ${donors.length} donors ...`);
    for (let from = 0; from < members.length && !signal.aborted; from += BATCH) {
      await patiently(() => add(serviceClient, members.slice(from, from + BATCH)));
      // The logins come first. Here, a start that is cut short cannot leave the organizations out.
      if (from > 0) continue;
      await patiently(() => addHelpline(serviceClient));
      await patiently(() => addCounter(serviceClient));
      await patiently(() => renewStock(serviceClient));
    }
    while (!signal.aborted && !(await allAreKnown())) await sleep(POLL_MS);
  } finally {
    await serviceClient.close();
  }
}
