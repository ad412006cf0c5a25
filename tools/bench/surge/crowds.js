// What a crowd on one link, or at the login, costs a family that has nothing to do with it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@veersetu/testing/client';
import { percentile, timed } from '../timing.js';
import { several, shown, startSystem, submit } from './system.js';

const [ON_THE_LINK, LOGGING_IN] = [500, 100];
/** The clients share these accounts. Making one for each would take longer than the measurement. */
const ACCOUNTS = 50;
const [WARM_UP, ROUNDS, SUBMITS] = [5, 3, 8];
/** For the crowd to connect before a timing, and for a submit's own mail and wave after one. */
const [GATHERING_MS, BETWEEN_MS] = [2000, 150];
const GOAL = 3;

/**
 * Runs `work` while each client repeats `visit` without a pause.
 * @param {number} clients
 * @param {(client: number) => Promise<unknown>} visit
 * @param {() => Promise<void>} work
 */
async function amidst(clients, visit, work) {
  let isOn = true;
  const crowd = Promise.all(
    Array.from({ length: clients }, async (_, client) => {
      while (isOn) await visit(client);
    }),
  );
  const working = sleep(GATHERING_MS)
    .then(work)
    .finally(() => (isOn = false));
  await Promise.all([crowd, working]);
}

/**
 * @param {number} scale
 * @returns {Promise<import('../main.js').Result[]>}
 */
export async function crowds(scale) {
  await using running = await startSystem();
  const { members, url } = running.system;
  const donors = await several(Math.ceil(ACCOUNTS * scale), () => members.donor());
  const rid = await submit(await members.newcomer());
  const elsewhere = { pincode: '411001', city: 'Pune' };
  const families = await several(WARM_UP + 3 * ROUNDS * SUBMITS, () => members.newcomer(elsewhere));

  /** @type {(times: number[], count?: number) => Promise<void>} */
  async function timeSubmits(times, count = SUBMITS) {
    for (const family of families.splice(0, count)) {
      times.push(await timed(() => submit(family)));
      await sleep(BETWEEN_MS);
    }
  }

  /** @type {Record<'quiet' | 'link' | 'login' | 'reads' | 'yeses' | 'logins', number[]>} */
  const times = { quiet: [], link: [], login: [], reads: [], yeses: [], logins: [] };
  let refused = 0;
  const visitor = new Client(url);
  /** @param {number} client */
  async function followLink(client) {
    const donor = donors[client % donors.length] ?? visitor;
    for (const name of /** @type {const} */ (['getNeed', 'getOffer', 'accept'])) {
      const started = performance.now();
      const { status } = await (name === 'getNeed' ? visitor : donor).send(name, { rid });
      times[name === 'accept' ? 'yeses' : 'reads'].push(performance.now() - started);
      if (status !== 200) refused += 1;
    }
  }
  const loggingIn = await several(Math.ceil(LOGGING_IN * scale), () => members.newcomer());
  /** @param {number} client */
  const logIn = async (client) =>
    times.logins.push(await timed(async () => loggingIn[client]?.signIn()));

  await timeSubmits([], WARM_UP);
  for (let round = 0; round < ROUNDS; round++) {
    await timeSubmits(times.quiet);
    await amidst(ON_THE_LINK * scale, followLink, () => timeSubmits(times.link));
    await amidst(loggingIn.length, logIn, () => timeSubmits(times.login));
  }

  /** @param {number[]} values */
  const spread = (values) => `${shown(percentile(values, 50))}, ${shown(percentile(values, 100))}`;
  /** @param {number[]} values */
  const ratioOf = (values) => percentile(values, 50) / percentile(times.quiet, 50);
  return [
    {
      figures: {
        "Another family's submit, in quiet: median, longest": spread(times.quiet),
        [`With ${ON_THE_LINK * scale} clients on one link`]: spread(times.link),
        'Ratio of the medians': ratioOf(times.link).toFixed(2),
        "The crowd's own reads": spread(times.reads),
        'Its yeses': spread(times.yeses),
        'Its calls that were turned away': `${refused} of ${times.reads.length + times.yeses.length}`,
      },
      goal: `at most ${GOAL} times its quiet time`,
      met: ratioOf(times.link) <= GOAL,
    },
    {
      figures: {
        [`With ${loggingIn.length} clients logging in`]: spread(times.login),
        'Ratio of the medians': ratioOf(times.login).toFixed(2),
        'Their logins': spread(times.logins),
      },
      goal: `at most ${GOAL} times its quiet time`,
      met: ratioOf(times.login) <= GOAL,
    },
  ];
}
