import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { startBuiltSystem } from '@veersetu/testing/built-system';
import { Member, PASSWORD, somePerson } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import mongoose from 'mongoose';
import { addDonors } from './scale/donors.js';
import { bareRates, sendWave, startSink } from './scale/mail.js';
import { sessionCheck } from './scale/session-check.js';
import { waveChoice } from './scale/wave-choice.js';
import { percentile } from './timing.js';

const [FEW, MANY] = [100_000, 1_000_000];
const SUBMISSIONS = 20;
const FULL_WAVES = 7;

/** @type {(value: number, unit?: string) => string} */
const shown = (value, unit = '') => `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
/** @type {(folder: string, name: string) => never} */
const readJson = (folder, name) =>
  /** @type {never} */ (JSON.parse(readFileSync(join(folder, name), 'utf8')));

/** @typedef {import('./main.js').Result} Result */

/**
 * @param {import('mongoose').Connection} database
 * @param {number} scale
 * @returns {Promise<Result[]>}
 */
async function measureWaves(database, scale) {
  const [few, many] = [FEW * scale, MANY * scale];
  /** @param {number} count */
  const donors = (count) => `${count.toLocaleString('en')} donors`;
  /** @type {(prefix: string) => Parameters<typeof addDonors>[0]} */
  const collectionsOf = (prefix) => (service, name) =>
    database.getClient().db(`${prefix}-${service}`).collection(name);
  await addDonors(collectionsOf('few'), few);
  await addDonors(collectionsOf('veersetu'), many);
  const { ours, geoNear } = await waveChoice({
    few: database.useDb('few-request'),
    many: database,
  });
  return [
    {
      figures: {
        [`A wave of 300 at ${donors(many)}`]: shown(ours.many, 'ms'),
        '$geoNear and a sort': shown(geoNear.many, 'ms'),
      },
      goal: '10 times faster than $geoNear',
      met: geoNear.many >= 10 * ours.many,
    },
    {
      figures: {
        [`A wave of 300 at ${donors(few)}`]: shown(ours.few, 'ms'),
        '$geoNear and a sort': shown(geoNear.few, 'ms'),
      },
      goal: `at ${donors(many)}, at most 1.5 times the time at ${donors(few)}`,
      met: ours.many <= 1.5 * ours.few,
    },
  ];
}

/**
 * @param {() => Promise<Member>} newMember
 * @param {import('./scale/mail.js').Sink} sink
 * @returns {Promise<Result[]>}
 */
async function measureMail(newMember, sink) {
  const times = [];
  for (let count = 0; count < SUBMISSIONS; count++) {
    times.push((await sendWave(await newMember(), sink, 1)).firstMs);
  }
  const member = await newMember();
  let overtaken = 0;
  const wave = await sendWave(member, sink, 5, async () => {
    const before = sink.arrivals.length;
    await member.call('requestPasswordReset', { userName: member.email });
    const isReset = (/** @type {{ source: Buffer }} */ { source }) =>
      source.includes('new VeerSetu password');
    await until('the password mail', () => sink.arrivals.find(isReset));
    overtaken = sink.arrivals.findIndex(isReset) - before;
  });
  const p95 = percentile(times, 95);
  return [
    {
      figures: { 'Submit to first alert, p95': shown(p95, 'ms') },
      goal: 'at most 1 s',
      met: p95 <= 1000,
    },
    {
      figures: { 'Alerts sent while a password mail was owed': String(overtaken) },
      goal: 'it does not wait for the wave',
      met: overtaken < wave.size / 2,
    },
  ];
}

/**
 * Our waves and the bare loops take turns, and the medians are compared.
 * @param {() => Promise<Member>} newMember
 * @param {import('./scale/mail.js').Sink} sink
 * @returns {Promise<Result>}
 */
async function measureMailRate(newMember, sink) {
  /** @type {Record<'ours' | 'composed' | 'raw', number>[]} */
  const rounds = [];
  for (let round = 0; round < FULL_WAVES; round++) {
    const { perSecond, first } = await sendWave(await newMember(), sink, 5);
    rounds.push({ ours: perSecond, ...(await bareRates(sink, first.source)) });
  }
  /** @param {'ours' | 'composed' | 'raw'} way */
  const median = (way) =>
    percentile(
      rounds.map((round) => round[way]),
      50,
    );
  return {
    figures: {
      'A whole wave': shown(median('ours'), 'a second'),
      'Bare nodemailer': shown(median('composed'), 'a second'),
      'The same, given finished bytes': shown(median('raw'), 'a second'),
    },
    goal: 'at least half the rate of bare nodemailer',
    met: median('ours') >= median('composed') / 2,
  };
}

/**
 * @param {{ only?: string[], scale: number }} options
 * @returns {Promise<Result[]>}
 */
export async function run({ only, scale }) {
  if (only?.some((part) => part !== 'waves')) throw new Error('Here --only can only be "waves".');
  const sink = await startSink();
  const { system, stop } = await startBuiltSystem({ SMTP_URL: sink.url, MAIL_RATE: '10000' });
  /** @type {{ process: { pid: number }, addresses: Record<'MONGO_URL' | 'REDIS_URL', string> }} */
  const {
    process: { pid },
    addresses,
  } = readJson(system.folder, 'running.json');
  const megabytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
  const serviceClient = ServiceClient.from(
    Object.assign({}, addresses, readJson(system.folder, 'secrets.json')),
  );
  const database = mongoose.createConnection(addresses.MONGO_URL, { dbName: 'veersetu-request' });

  async function newMember() {
    const { userName, email } = somePerson();
    await serviceClient.call('addGeneratedAccounts', {
      accounts: [{ userName, email, bloodGroup: 'B+', password: PASSWORD }],
    });
    return new Member(system.url, somePerson({ userName })).signIn();
  }

  try {
    await database.asPromise();
    if (only) return await measureWaves(database, scale);
    const session = await sessionCheck(
      system.url,
      addresses.REDIS_URL,
      (await newMember()).credential ?? '',
    );
    return [
      {
        figures: { 'Idle memory': shown(megabytes, 'MB') },
        goal: 'under 500 MB',
        met: megabytes < 500,
      },
      {
        figures: {
          'Session check': shown(session.ours, 'a second'),
          'Bare Fastify': shown(session.bare, 'a second'),
        },
        goal: 'at least a third of the bare rate',
        met: session.ours >= session.bare / 3,
      },
      ...(await measureWaves(database, scale)),
      ...(await measureMail(newMember, sink)),
      await measureMailRate(newMember, sink),
    ];
  } finally {
    await Promise.all([database.close(), serviceClient.close(), stop()]);
    sink.close();
  }
}
