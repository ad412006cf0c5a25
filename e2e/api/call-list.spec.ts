import { beforeAll, describe, expect, test } from '@jest/globals';
import type { CallView } from '@veersetu/contracts/calls/call-list';
import type { HelplineContact } from '@veersetu/contracts/calls/helpline-contacts';
import {
  CALL_LIST_HELD_FOR,
  MEMBER_NUMBERS_A_DAY,
  RING_AGAIN_AFTER,
} from '@veersetu/domain/helplines/call-list';
import { addDays } from '@veersetu/domain/time/days';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { textFile } from '@veersetu/testing/files';
import { Member, PASSWORD, requestForm } from '@veersetu/testing/members';
import { tracesOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const world = useWorld();
let administrator: Member;
let numbers = 0;
beforeAll(async () => {
  administrator = await world.administrator();
});

const daysAgo = (days: number) => addDays(world.clock.today(), -days);
const newNumber = () => String(7_000_000_000 + ++numbers);

/** A helpline in a town of its own, with an owner, a volunteer and one open case. */
async function helpline(town = world.town()) {
  const [owner, volunteer] = [await world.members.newcomer(), await world.members.newcomer()];
  const { partnerId } = await approvedPartner(owner, administrator);
  await addStaff(owner, partnerId, volunteer);
  const file = async (given = {}) =>
    (
      await volunteer.call(
        'fileRequest',
        requestForm({ partnerId, pinCode: town.pincode, cityName: town.city, ...given }),
      )
    ).rid;
  const rid = await file();
  const add = (name: string, given = {}) =>
    volunteer.call('addContact', {
      partnerId,
      name,
      phone: newNumber(),
      bloodGroup: 'B+',
      agreed: true,
      ...given,
    });
  const list = async (as = volunteer, about = rid) =>
    (await as.call('getCallList', { rid: about })).items;
  const names = async (as = volunteer, about = rid) =>
    (await list(as, about)).map(({ name }) => name);
  const say = (id: string, outcome: string, given = {}) =>
    volunteer.send('recordCallOutcome', { rid, id, outcome, ...given });
  const load = (rows: string[], given = {}) =>
    volunteer.call(
      'importContacts',
      { partnerId, ...given },
      textFile(['Name,Mobile,Blood group,Last donation', ...rows].join('\n'), 'list.csv'),
    );
  const contacts = async (q?: string) =>
    (await volunteer.call('listContacts', { partnerId, q })).items;
  return { town, owner, volunteer, partnerId, rid, file, add, list, names, say, load, contacts };
}

describe('contacts', () => {
  test('an import keeps relatives on one phone, adds nobody twice, and never shortens a rest', async () => {
    const { load, contacts } = await helpline();
    const phone = newNumber();
    const rows = [`Asha Thistledown,${phone},B+,${daysAgo(10)}`, `Ravi Thistledown,${phone},,`];
    expect(await load(rows, { dryRun: true })).toMatchObject({ added: 2, withoutGroup: 1 });
    expect(await contacts()).toEqual([]);
    await load(rows);
    expect(
      await load([`THISTLEDOWN asha,${phone},,${daysAgo(400)}`, `Ravi Thistledown,${phone},O+,`]),
    ).toMatchObject({ added: 0, updated: 2 });

    expect(await contacts('ash thistle')).toMatchObject([
      { bloodGroup: 'B+', lastDonation: daysAgo(10) },
    ]);
    expect(await contacts('Ravi')).toMatchObject([{ bloodGroup: 'O+' }]);
    for (const q of [`+91 ${phone}`, phone.slice(-4)]) expect(await contacts(q)).toHaveLength(2);
    expect(await contacts('Kiran')).toEqual([]);
    const stored = await world.database('request').collection('contacts').find().toArray();
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`thistle|${phone}`, 'i'));
  });

  test("are nobody else's, are never alerted, and only an owner exports them", async () => {
    const ours = await helpline();
    const theirs = await helpline(ours.town);
    const { id, phone } = await ours.add('Asha Rao');
    await ours.file();
    expect(await world.textsTo(phone)).toEqual([]);

    expect([await theirs.contacts(phone), await theirs.list()]).toEqual([[], []]);
    const { partnerId } = theirs;
    for (const call of ['removeContact', 'inviteContact'] as const)
      expect((await theirs.owner.send(call, { partnerId, id })).status).toBe(404);
    expect((await theirs.say(id, 'coming')).status).toBe(404);
    expect(
      (await ours.owner.send('exportContacts', { partnerId: ours.partnerId })).bytes.toString(),
    ).toContain(phone);
  });

  test('can be corrected, invited and deleted, and need the statement that they agreed', async () => {
    const { volunteer, partnerId, add, contacts } = await helpline();
    const contact = await add('Asha Rao');
    const faultsOf = async (given: object) =>
      (
        await volunteer.send('addContact', {
          partnerId,
          name: 'Rao Asha',
          phone: contact.phone,
          agreed: true,
          ...given,
        })
      ).body.fieldCodes;
    expect(await faultsOf({})).toEqual({ phone: 'knownContact' });
    expect(await faultsOf({ agreed: false })).toEqual({ agreed: 'notAgreed' });

    await volunteer.call('replaceContact', { ...contact, partnerId, name: 'Asha Kulkarni' });
    expect([await contacts('Rao'), await contacts('Kulk')]).toMatchObject([
      [],
      [{ id: contact.id }],
    ]);
    const invite = async () =>
      (await volunteer.call('inviteContact', { partnerId, id: contact.id })).url;
    const url = await invite();
    expect(await invite()).toBe(url);
    expect(
      await world.visitor.call('getInvitation', { token: url.split('/').at(-1) }),
    ).toMatchObject({ name: 'Asha Kulkarni', needsSignIn: true });
    await volunteer.call('removeContact', { partnerId, id: contact.id });
    expect(await contacts()).toEqual([]);
  });
});

describe('the call list', () => {
  test('has those who fit, are rested and are in reach, the likeliest first', async () => {
    const { add, names } = await helpline();
    await add('Long Stopped', { lastDonation: daysAgo(1000) });
    await add('No History');
    await add('Gave This Year', { lastDonation: daysAgo(200) });
    await add('Rested Man', { lastDonation: daysAgo(100), sex: 'Male' });
    await add('Sex Unknown', { lastDonation: daysAgo(100) });
    await add('Other Group', { bloodGroup: 'A+' });
    await add('Group Unknown', { bloodGroup: undefined });
    await add('Too Old', { birthDay: '1950-01-01' });
    await add('Far Away', { pincode: world.town().pincode });
    expect(await names()).toEqual(['Rested Man', 'Gave This Year', 'No History', 'Long Stopped']);
  });

  test('never gives two volunteers the same person, until one lets go or leaves it', async () => {
    const { owner, volunteer, rid, load, list } = await helpline();
    await load(
      Array.from(
        { length: 25 },
        (_, n) => `Donor ${'abcdefghijklmnopqrstuvwxy'[n]!.repeat(4)},${newNumber()},B+,`,
      ),
    );
    const lists = await Promise.all([list(owner), list(volunteer)]);
    expect(lists.map(({ length }) => length).sort()).toEqual([20, 5]);
    expect(new Set(lists.flat().map(({ id }) => id)).size).toBe(25);

    await volunteer.call('releaseCallList', { rid });
    expect(await list(owner)).toHaveLength(20);
    await world.pass(CALL_LIST_HELD_FOR + MINUTE);
    expect(await list(volunteer)).toHaveLength(20);
  });

  test('each refusal keeps a person off for as long as it should', async () => {
    const { volunteer, partnerId, file, add, names, say, load, contacts } = await helpline();
    const ids = new Map<string, HelplineContact>();
    for (const outcome of [
      'no-answer',
      'not-now',
      'gave-recently',
      'wrong-number',
      'never-again',
    ]) {
      ids.set(outcome, await add(outcome));
      expect((await say(ids.get(outcome)!.id, outcome)).body).toMatchObject({
        outcome,
        pledge: null,
      });
    }
    expect(await names()).toEqual([]);
    await world.pass(RING_AGAIN_AFTER + MINUTE);
    expect(await names()).toEqual(['no-answer']);
    expect(await names(volunteer, await file())).toEqual(['no-answer']);

    await world.pass(DAY);
    const never = ids.get('never-again')!;
    expect(await load([`Another Name,${never.phone},B+,`])).toMatchObject({
      added: 0,
      neverAgain: 1,
    });
    expect(await contacts(never.phone)).toEqual([]);
    await volunteer.call('replaceContact', {
      ...ids.get('wrong-number'),
      partnerId,
      phone: newNumber(),
    });
    expect((await names(volunteer, await file())).sort()).toEqual([
      'no-answer',
      'not-now',
      'wrong-number',
    ]);
  });

  test('"coming" is a pledge that its donor is told of and can withdraw', async () => {
    const { volunteer, rid, add, names, say } = await helpline();
    const [coming, resting] = [
      await add('Asha Rao'),
      await add('Ravi Rao', { lastDonation: daysAgo(5) }),
    ];
    expect((await say(resting.id, 'coming')).body.code).toBe('NOT_ELIGIBLE');
    for (let repeat = 0; repeat < 2; repeat++)
      await say(coming.id, 'coming', { arriveBy: world.clock.in(2 * HOUR) });
    const read = () => volunteer.call('getRequest', { rid });
    expect(await read()).toMatchObject({
      state: 'covered',
      pledges: [{ name: 'Asha Rao', phone: coming.phone }],
    });
    expect(await names()).toEqual([]);

    const told = await world.textsTo(coming.phone);
    expect(told.map(({ text }) => text)).toEqual([expect.stringContaining('Test Hospital')]);
    expect(told[0]!.text).not.toMatch(/Test Patient|81234/);
    const [{ pledge }] = (await volunteer.call('listCalls', { rid })).items as [CallView];
    const token = new URL(pledge!.withdrawUrl).searchParams.get('t');
    expect(await world.visitor.call('getOffer', { rid, token })).toMatchObject({
      donorName: 'Asha Rao',
      pledge: null,
    });
    await world.visitor.call('decline', { rid, token });
    expect((await read()).pledges).toMatchObject([{ status: 'withdrawn' }]);

    await say(coming.id, 'coming');
    await volunteer.call('cancelRequest', { rid });
    expect(await world.textsTo(coming.phone, 'do not travel')).toHaveLength(1);
  });

  test('a contact who gives gets a certificate, and has one rest with every helpline and after joining', async () => {
    const ours = await helpline();
    const theirs = await helpline(ours.town);
    const { id, phone } = await ours.add('Asha Rao');
    await theirs.add('Rao Asha', { phone });
    await theirs.add('Mohan Rao', { phone });
    await ours.say(id, 'coming');
    const { rid, volunteer } = ours;
    const { vid } = await volunteer.call('confirmDonation', {
      rid,
      id: (await volunteer.call('getRequest', { rid })).pledges[0]!.id,
    });
    await world.texts.waitFor(phone, vid);
    expect(await world.visitor.call('verifyDonor', { vid })).toMatchObject({
      details: { UserName: 'Asha Rao', UserDN: 1 },
    });
    expect(await theirs.names()).toEqual(['Mohan Rao']);

    const typed = await ours.town.donor({ name: 'Asha Rao', phone });
    expect((await typed.call('listMyDonations')).items).toMatchObject([{ status: 'selfRecorded' }]);
    await typed.call('eraseMe', { userPass: PASSWORD });
    const proved = await (
      await world.members.byPhone({ ...ours.town, name: 'Asha Rao', phone })
    ).completeProfile();
    await world.settle();
    expect((await proved.call('listMyDonations')).items).toMatchObject([{ vid }]);
    expect((await proved.call('getDonorStatus')).eligibility).toMatchObject({
      wholeBlood: { barrier: 'resting' },
    });
    expect(((await proved.call('exportMyData')) as any).helplinesWithMyNumber).toHaveLength(2);

    await proved.call('requestSignInCode', { phone });
    await proved.call('eraseMe', { code: await world.texts.code(phone, 2) });
    await world.settle();
    expect(await tracesOf(world, [phone])).toEqual([]);
  });

  test("a contact who is a member pledges as that member, and is held to the member's own record", async () => {
    const { town, volunteer, rid, add, names, say } = await helpline();
    const [free, deferred] = (await town.donors(2)) as [Member, Member];
    await deferred.call('addDeferral', { until: null });
    const [first, second] = [
      await add(free.person.name, { phone: free.person.phone }),
      await add(deferred.person.name, { phone: deferred.person.phone }),
    ];
    expect(await names()).toEqual([free.person.name]);
    expect((await say(second.id, 'coming')).body.code).toBe('NOT_ELIGIBLE');
    await say(first.id, 'coming');
    expect((await free.call('getDonorStatus')).pledge).toMatchObject({ rid });
    await say(first.id, 'not-now');
    expect((await volunteer.call('getRequest', { rid })).pledges).toMatchObject([
      { status: 'withdrawn' },
    ]);
  });

  test('shows a member only if they chose it and an administrator allows it, audited and up to a limit', async () => {
    const { town, volunteer, partnerId, rid, file, list, names, say } = await helpline();
    const [willing, unasked, later] = (await town.donors(3)) as [Member, Member, Member];
    await willing.call('updatePreferences', { helplinesMayRing: true });
    await world.settle();
    expect(await list()).toEqual([]);

    await administrator.call('setMemberCalls', { partnerId, enabled: true });
    const [entry] = await list();
    expect(await list()).toMatchObject([{ source: 'member', phone: willing.person.phone }]);
    expect(JSON.stringify(entry)).not.toContain(willing.uid);
    expect((await say(unasked.uid, 'coming')).status).toBe(404);
    await world.settle();
    expect(((await willing.call('exportMyData')) as any).auditLog).toMatchObject([
      { action: 'member.number-shown' },
    ]);

    const shown = Array.from({ length: MEMBER_NUMBERS_A_DAY - 1 }, (_, n) => ({
      entryId: `${n}`,
      uid: `${n}`,
      day: world.clock.today(),
    }));
    await world
      .database('request')
      .collection<any>('switchboards')
      .updateOne({ _id: partnerId }, { $push: { shown: { $each: shown } } } as any);
    await later.call('updatePreferences', { helplinesMayRing: true });
    await world.settle();
    expect(await volunteer.call('getCallList', { rid })).toMatchObject({
      items: [{ id: entry!.id }],
      memberLimitReached: true,
    });

    await say(entry!.id, 'never-again');
    await world.pass(DAY);
    expect(await names(volunteer, await file())).toEqual([later.person.name]);
    await later.call('updatePreferences', { helplinesMayRing: false });
    expect(await list()).toEqual([]);
  });
});
