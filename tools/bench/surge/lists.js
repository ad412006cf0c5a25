// The pages' calls on two systems, one of which has ten times the members, requests and audit entries.
import { newId } from '@veersetu/platform/crypto/tokens';
import { fragmentsOf } from '@veersetu/platform/mongo/containing';
import { approvedPartner } from '@veersetu/testing/applications';
import { someCases } from '@veersetu/testing/cases';
import { randomLcg } from 'd3-random';
import { percentile, timed } from '../timing.js';
import { shown, startSystem, submit } from './system.js';

/** On the smaller system. All of the requests are in one city, and a tenth of them are open. */
const [MEMBERS, REQUESTS] = [5000, 1000];
const [TIMES, GOAL] = [10, 2];
const [WARM_UP, ROUNDS] = [5, 25];
const BATCH = 250;
const PUNE = { pincode: '411001', city: 'Pune' };
const FIRST_NAMES =
  'Asha Imran Kavya Joseph Meera Rahul Farida Vivek Pooja Sourav Anil Deepa Harish Lata Manoj Nisha Omkar Ritu Tarun Usha'.split(
    ' ',
  );
const SYLLABLES =
  'ba cha da ga ja ka la ma na pa ra sa ta va de ke re ni ri ti ko lo mo ru su'.split(' ');

/** @param {number} count */
function somePeople(count) {
  const random = randomLcg(1);
  /** @param {string[]} choices */
  const pick = (choices) => choices[Math.floor(random() * choices.length)] ?? '';
  return Array.from({ length: count }, (_, n) => {
    const [first, last] = [pick(FIRST_NAMES), [1, 2, 3, 4].map(() => pick(SYLLABLES)).join('')];
    const login = `${first}${last}${n}`.toLowerCase();
    return { _id: newId(), name: `${first} ${last}`, login, email: `${login}@bench.invalid` };
  });
}

/**
 * Stores copies of a collection's documents, until it has `times` as many.
 * @param {ReturnType<import('./system.js').Running['collection']>} collection
 * @param {number} times
 */
async function multiply(collection, times) {
  const documents = await collection.find().toArray();
  for (let copy = 1; copy < times; copy++) {
    await collection.insertMany(documents.map((it) => ({ ...it, _id: newId() })));
  }
}

/**
 * @param {import('./system.js').Running} running
 * @param {number} scale
 * @param {number} times
 */
async function fill({ system, collection }, scale, times) {
  const [admin, owner] = [await system.administrator(), await system.members.donor()];
  const { partnerId } = await approvedPartner(owner, admin);
  const cases = someCases(owner.uid, REQUESTS * scale, (REQUESTS * scale) / 10);
  for (let from = 0; from < cases.length; from += BATCH) {
    await system.services.call('addGeneratedCases', {
      partnerId,
      cases: cases.slice(from, from + BATCH),
    });
  }
  await multiply(collection('request', 'requests'), times);

  const people = somePeople(MEMBERS * scale * times);
  const account = await collection('auth', 'accounts').findOne({ _id: owner.uid });
  await Promise.all([
    collection('auth', 'accounts').insertMany(
      people.map(({ _id, login, email }, n) => ({
        ...{ ...account, _id, login, email, userName: login },
        ...{ fragments: fragmentsOf(login, email), createdAt: new Date(Date.now() - n * 1000) },
      })),
    ),
    collection('veer', 'profiles').insertMany(
      people.map(({ _id, name }) => ({
        ...{
          _id,
          name,
          fragments: fragmentsOf(name),
          phone: null,
          phoneMark: null,
          phoneStart: '',
        },
        ...{ city: 'Pune', bloodGroup: 'B+', bloodGroupVerified: false },
      })),
    ),
  ]);
  const entry = await collection('auth', 'audit').findOne();
  if (!entry) throw new Error('The audit log is empty.');
  await collection('auth', 'audit').insertMany(people.map(({ _id }) => ({ ...entry, _id })));

  const [donor, family] = [await system.members.donor(PUNE), await system.members.newcomer()];
  const sought = people[(MEMBERS * scale) / 2] ?? { name: '', email: '' };
  return { admin, owner, donor, family, partnerId, sought, rid: await submit(family) };
}

/** @type {Record<string, (site: Awaited<ReturnType<typeof fill>>) => Promise<object>>} */
const PAGES = {
  'Members, unsearched': ({ admin }) => admin.call('searchMembers'),
  'Member search, by a full name': ({ admin, sought }) =>
    admin.call('searchMembers', { q: sought.name }),
  'By an e-mail address': ({ admin, sought }) => admin.call('searchMembers', { q: sought.email }),
  'By a phone': ({ admin, donor }) => admin.call('searchMembers', { q: donor.person.phone }),
  'By a first name that one in 20 has': ({ admin }) => admin.call('searchMembers', { q: 'kavya' }),
  "The console's open requests": ({ admin }) => admin.call('listAllRequests'),
  'Its ended requests': ({ admin }) => admin.call('listAllRequests', { show: 'ended' }),
  'Its figures': ({ admin }) => admin.call('getFigures'),
  'Its audit log': ({ admin }) => admin.call('listAuditLog'),
  "A helpline's cases": ({ owner, partnerId }) => owner.call('listCases', { partnerId }),
  'Needs near me': ({ donor }) => donor.call('listNearbyNeeds'),
  "A donor's status": ({ donor }) => donor.call('getDonorStatus'),
  'My requests': ({ family }) => family.call('listRequests'),
  'A live page': ({ family, rid }) => family.call('getRequest', { rid }),
};

/**
 * @param {number} scale
 * @returns {Promise<import('../main.js').Result[]>}
 */
export async function lists(scale) {
  await using small = await startSystem();
  await using large = await startSystem();
  const [few, many] = await Promise.all([fill(small, scale, 1), fill(large, scale, TIMES)]);

  const results = [];
  for (const [label, read] of Object.entries(PAGES)) {
    for (const site of [few, many]) {
      const reply = await read(site);
      if ('total' in reply && reply.total === 0) throw new Error(`"${label}" finds nothing.`);
    }
    const rounds = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      rounds.push({ few: await timed(() => read(few)), many: await timed(() => read(many)) });
    }
    const counted = rounds.slice(WARM_UP);
    const one = percentile(
      counted.map((it) => it.few),
      50,
    );
    const ten = percentile(
      counted.map((it) => it.many),
      50,
    );
    results.push({ label, ratio: ten / one, times: `${shown(one)}, ${shown(ten)}` });
  }
  return [
    {
      figures: Object.fromEntries(
        results.map(({ label, times, ratio }) => [label, `${times}: ${ratio.toFixed(2)}`]),
      ),
      goal: `with ten times the data, no call takes over ${GOAL} times as long`,
      met: results.every(({ ratio }) => ratio <= GOAL),
    },
  ];
}
