// A helpline's desk as its history grows. Two helplines share one system, one with a tenth of the other's data.
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { CALL_LIST_SIZE } from '@veersetu/domain/helplines/call-list';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { textFile } from '@veersetu/testing/files';
import { requestForm } from '@veersetu/testing/members';
import { approvedPartner } from '@veersetu/testing/applications';
import { startBuiltSystem } from '@veersetu/testing/built-system';
import { someCases } from '@veersetu/testing/cases';
import { percentile, timed } from './timing.js';

const CASES = { few: 500, many: 5000 };
const CONTACTS = { few: 5000, many: 50_000 };
const OPEN_SHARE = 0.1;
const BATCH = 250;
const [WARM_UP, ROUNDS] = [10, 60];
const GOAL = 2;

/**
 * @typedef {{ owner: import('@veersetu/testing/members').Member, partnerId: string }} Helpline
 * @typedef {import('./main.js').Result} Result
 */

/**
 * @param {import('@veersetu/testing/built-system').BuiltSystem} system
 * @param {number} count
 * @returns {Promise<Helpline>}
 */
async function helplineWith(system, count) {
  const owner = await system.members.donor();
  const { partnerId } = await approvedPartner(owner, await system.administrator());
  const cases = someCases(owner.uid, count, count * OPEN_SHARE);
  for (let from = 0; from < count; from += BATCH) {
    await system.services.call('addGeneratedCases', {
      partnerId,
      cases: cases.slice(from, from + BATCH),
    });
  }
  return { owner, partnerId };
}

/**
 * Times `work` for the two helplines in turn, so that a busy moment slows both.
 * @param {string} label
 * @param {[few: Helpline, many: Helpline]} helplines
 * @param {(helpline: Helpline) => Promise<unknown>} work
 * @returns {Promise<Result>}
 */
async function compare(label, [few, many], work) {
  const rounds = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    rounds.push({ few: await timed(() => work(few)), many: await timed(() => work(many)) });
  }
  const counted = rounds.slice(WARM_UP);
  const small = percentile(
    counted.map((round) => round.few),
    50,
  );
  const large = percentile(
    counted.map((round) => round.many),
    50,
  );
  return {
    figures: {
      [label]: `${small.toFixed(1)} ms, and ${large.toFixed(1)} ms with ten times the data`,
      Ratio: (large / small).toFixed(2),
    },
    goal: `at most ${GOAL} times as long`,
    met: large <= GOAL * small,
  };
}

/** @type {(query: { q?: string, show?: string }) => (helpline: Helpline) => Promise<void>} */
const listing =
  (query) =>
  async ({ owner, partnerId }) => {
    const { items } = await owner.call('listCases', { partnerId, limit: 25, ...query });
    if (items.length === 0) throw new Error(`No case answers ${JSON.stringify(query)}.`);
  };

/**
 * Imports generated contacts, and answers the milliseconds that it took.
 * @param {Helpline} helpline
 * @param {number} count
 */
function importContacts({ owner, partnerId }, count) {
  const today = dayOf(new Date());
  const rows = Array.from({ length: count }, (_, n) =>
    [
      `Donor${n % 997}x Family${n % 1009}x`,
      7_000_000_000 + n,
      BLOOD_GROUPS[n % BLOOD_GROUPS.length],
      n % 3 === 0 ? '' : addDays(today, -(n % 901)),
      'Bengaluru',
    ].join(),
  );
  const table = textFile(
    ['Name,Mobile,Blood group,Last donation,City', ...rows].join('\n'),
    'contacts.csv',
  );
  return timed(async () => {
    const { added } = await owner.call('importContacts', { partnerId }, table);
    if (added !== count) throw new Error(`Only ${added} of ${count} contacts were added.`);
  });
}

/**
 * @param {[few: Helpline, many: Helpline]} helplines
 * @returns {Promise<Result>}
 */
async function compareImports([few, many]) {
  const [small, large] = [
    await importContacts(few, CONTACTS.few),
    await importContacts(many, CONTACTS.many),
  ];
  const rows = CONTACTS.many / CONTACTS.few;
  return {
    figures: {
      'Importing contacts': `${small.toFixed(0)} ms, and ${large.toFixed(0)} ms with ten times the rows`,
      Ratio: (large / small).toFixed(2),
    },
    goal: `at most ${rows} times as long`,
    met: large <= rows * small,
  };
}

/**
 * @param {[few: Helpline, many: Helpline]} helplines
 * @returns {Promise<Result>}
 */
async function compareCallLists(helplines) {
  /** @type {Map<Helpline, string>} */
  const rids = new Map();
  for (const helpline of helplines) {
    const { owner, partnerId } = helpline;
    rids.set(helpline, (await owner.call('fileRequest', requestForm({ partnerId }))).rid);
  }
  return compare('The call list', helplines, async (helpline) => {
    const { items } = await helpline.owner.call('getCallList', { rid: rids.get(helpline) });
    if (items.length < CALL_LIST_SIZE) throw new Error('The call list is not full.');
  });
}

/** @returns {Promise<Result[]>} */
export async function run() {
  const { system, stop } = await startBuiltSystem();
  try {
    /** @type {[Helpline, Helpline]} */
    const helplines = [
      await helplineWith(system, CASES.few),
      await helplineWith(system, CASES.many),
    ];
    return [
      await compareImports(helplines),
      await compareCallLists(helplines),
      await compare('Open cases', helplines, listing({})),
      await compare('Ended cases', helplines, listing({ show: 'ended' })),
      await compare('Search for one patient', helplines, listing({ q: 'kavya patient42x' })),
      await compare('Search for a common name', helplines, listing({ q: 'kav' })),
      await compare('Search for a word of every case', helplines, listing({ q: 'hospital' })),
    ];
  } finally {
    await stop();
  }
}
