import { setTimeout as sleep } from 'node:timers/promises';
import { loadPlaces } from '@veersetu/directories/load-places';
import { dayOf } from '@veersetu/domain/time/days';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { generateCentres, generateHospitals } from './centres.js';
import { addHelpline } from './helpline.js';
import { DEMO_LOGINS, generateDonors, type DemoMember } from './members.js';

const BATCH = 200;
const MOST_TRIES = 5;
const POLL_MS = 200;

/** On a busy machine a call can outlast its time limit. Each step can be repeated, so it is. */
async function patiently<T>(step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'UNAVAILABLE')) throw error;
      if (tries === MOST_TRIES)
        throw new StartupError(
          'The machine is too busy to generate the demo. Start it again: it goes on where it stopped.',
        );
      await sleep(tries * SECOND);
    }
  }
}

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

/** Adds the demo's centres, hospitals, members and helpline unless they are there, and waits for matching. */
export async function seedDemo(env: Env, signal: AbortSignal): Promise<void> {
  const donors = generateDonors(loadPlaces(), dayOf(new Date()));
  const members = [...Object.values(DEMO_LOGINS), ...donors];
  const serviceClient = ServiceClient.from(env);
  const allAreKnown = async (): Promise<boolean> =>
    (await patiently(() => serviceClient.call('countIndexedDonors', {}))).count >= members.length;
  try {
    await patiently(() => addCentres(serviceClient));
    await patiently(() => addHospitals(serviceClient));
    if (await allAreKnown()) return;
    console.error(`Generating ${donors.length} donors ...`);
    for (let from = 0; from < members.length && !signal.aborted; from += BATCH) {
      await patiently(() => add(serviceClient, members.slice(from, from + BATCH)));
      // The logins come first. Here, a start that is cut short cannot leave the helpline out.
      if (from === 0) await patiently(() => addHelpline(serviceClient));
    }
    while (!signal.aborted && !(await allAreKnown())) await sleep(POLL_MS);
  } finally {
    await serviceClient.close();
  }
}
