import { beforeAll, describe, expect, test } from '@jest/globals';
import { ABUSE_RECORDS_KEPT, SAME_PATIENT_WITHIN } from '@veersetu/domain/abuse/limits';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { DAY, elapsed, MINUTE } from '@veersetu/domain/time/durations';
import { EventServer } from '@veersetu/platform/events/event-server';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { tracesOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const world = useWorld();
type Town = ReturnType<typeof world.town>;
let admin: Member;
let patients = 0;

beforeAll(async () => {
  admin = await world.administrator();
});

const newPatient = () => ({
  patientName: `Test Patient ${(patients += 1)}`,
  phoneNumber: String(8_100_000_000 + patients),
});
const requestIn = (town: Town, form = {}) => town.request({ ...newPatient(), ...form });
const untilMidnight = () => elapsed(world.clock.now(), startOf(addDays(world.clock.today(), 1)));
const isHeld = async (member: Member) => (await member.call('getMyStanding')).held;
const reviewOf = async ({ uid }: Member) =>
  (await admin.call('listReviews')).items.find((review) => review.uid === uid);

/** The donor says yes to a new family's request. */
async function pledge(donor: Member, town: Town) {
  const { requester, rid } = await requestIn(town);
  expect(await donor.call('accept', { rid })).toMatchObject({ code: 'OPEN' });
  return { requester, rid, id: (await requester.call('getRequest', { rid })).pledges[0]!.id };
}

describe("a member's views of patients' contacts", () => {
  test("stop at three new patients in India's day, even at once, and are all logged", async () => {
    await world.pass(untilMidnight() + MINUTE);
    const town = world.town();
    const donor = await town.donor();
    const requests = await Promise.all(Array.from({ length: 5 }, () => requestIn(town)));
    const peek = async (rid: string) => {
      const reply = await donor.call('accept', { rid });
      await donor.call('decline', { rid });
      return reply;
    };

    const seen = new Set<string>();
    for (let round = 0; round < 4; round += 1) {
      const unseen = requests.filter(({ rid }) => !seen.has(rid));
      for (const reply of await Promise.all(unseen.map(({ rid }) => peek(rid)))) {
        if ('details' in reply) seen.add(reply.rid);
      }
    }
    expect(seen.size).toBe(3);
    const fourth = requests.find(({ rid }) => !seen.has(rid))!;
    expect(await peek(fourth.rid)).toEqual({
      code: 'TOO_MANY_CONTACTS',
      message: 'CLOSED',
      eligibleFrom: addDays(world.clock.today(), 1),
    });
    expect((await fourth.requester.call('getRequest', fourth)).pledges).toEqual([]);

    const known = requests.find(({ rid }) => seen.has(rid))!;
    const added = await known.requester.call('addNeed', {
      rid: known.rid,
      bloodType: 'SDP',
      bloodUnit: 1,
    });
    for (const { rid } of [known, added]) expect((await peek(rid)).code).toBe('OPEN');

    await world.pass(untilMidnight() - 10 * MINUTE);
    expect((await peek(fourth.rid)).code).toBe('TOO_MANY_CONTACTS');
    await world.pass(11 * MINUTE);
    expect((await donor.call('accept', { rid: fourth.rid })).code).toBe('OPEN');
    await donor.call('getDonorStatus');

    await world.settle();
    const { items } = await admin.call('listAuditLog', { about: donor.person.userName });
    expect(items.map(({ action, subject }) => `${action} ${subject}`).sort()).toEqual(
      [...seen, added.rid, fourth.rid].map((rid) => `request.contact-viewed ${rid}`).sort(),
    );
  });
});

describe('reports of a donor', () => {
  test('hold them once a second family reports, until an administrator releases them', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid, id } = await pledge(donor, town);
    const mails = await world.mailsTo(requester, `/requests/${rid}`);
    expect(new Set(mails.map(({ text }) => text.includes('Never send money')))).toEqual(
      new Set([true]),
    );
    await requester.call('reportDonor', { rid, id });
    await requester.call('reportDonor', { rid, id, reason: 'Money' });
    await donor.call('decline', { rid });
    await donor.call('endQuiet');
    expect(await isHeld(donor)).toBe(false);
    expect(await reviewOf(donor)).toMatchObject({ heldAt: null, reports: [{ reason: 'money' }] });

    const second = await pledge(donor, town);
    await second.requester.call('reportDonor', { rid: second.rid, id: second.id });
    expect(await isHeld(donor)).toBe(true);
    expect(await admin.call('getRequest', { rid: second.rid })).toMatchObject({
      pledges: [{ status: 'released' }],
    });
    expect(await world.mailsTo(donor, 'More than one member has reported')).toHaveLength(1);
    expect(await world.mailsTo(admin, `reported ${donor.person.userName}`)).toHaveLength(1);

    const third = await requestIn(town);
    expect(await world.wasAlerted(donor, third.rid)).toBe(false);
    expect(await donor.call('accept', { rid: third.rid })).toEqual({
      code: 'ACCOUNT_HELD',
      message: 'CLOSED',
    });
    expect((await donor.call('exportMyData')).reportsAboutMe).toEqual([
      { reason: 'money', verdict: null },
      { reason: null, verdict: null },
    ]);

    await admin.call('decideReview', { uid: donor.uid, verdict: 'released' });
    expect(await world.mailsTo(donor, 'released your account')).toHaveLength(1);
    expect(await world.wasAlerted(donor, third.rid)).toBe(true);
    const late = await admin.send('decideReview', { uid: donor.uid, verdict: 'upheld' });
    expect(late.body.code).toBe('ALREADY_REVIEWED');

    await requester.call('reportDonor', { rid, id });
    await second.requester.call('reportDonor', { rid: second.rid, id: second.id });
    expect(await reviewOf(donor)).toBeUndefined();
    expect((await donor.call('accept', { rid: third.rid })).code).toBe('OPEN');
  });
});

describe('reports of a request', () => {
  test("hold the requester, whose requests go on without the donors' phones", async () => {
    const town = world.town();
    const [one, other, willing] = (await town.donors(3)) as [Member, Member, Member];
    const onlooker = await world.members.newcomer();
    const { requester, rid } = await requestIn(town);
    await world.settle();
    expect((await requester.send('reportRequest', { rid })).body.code).toBe('OWN_REPORT');

    await onlooker.call('reportRequest', { rid });
    const slip = await one.call('reportRequest', { rid });
    expect(await isHeld(requester)).toBe(false);
    expect((await other.send('withdrawReport', { id: slip.id })).status).toBe(404);
    await one.call('withdrawReport', { id: slip.id });
    expect((await one.call('listMyReports', { rid })).items).toEqual([]);

    await Promise.all([one, other].map((donor) => donor.call('reportRequest', { rid })));
    expect(await world.mailsTo(requester, 'You can still ask for blood')).toHaveLength(1);

    await admin.call('waiveGap', { uid: requester.uid });
    const next = await requester.requestBlood(newPatient());
    expect(await world.wasAlerted(willing, next)).toBe(true);
    const data = { rid: next, requester: requester.uid, partnerId: null, test: false };
    const repeat = {
      id: 'again',
      type: 'request.opened',
      key: next,
      at: world.clock.in(0),
      traceId: 't',
      data,
    };
    await world.system.apps.request.nest.get(EventServer).dispatch(repeat);
    expect(await world.mailsTo(admin, 'held for review has filed')).toHaveLength(1);
    expect(await willing.call('accept', { rid: next })).toMatchObject({ phoneHidden: true });
    const { pledges } = await requester.call('getRequest', { rid: next });
    expect(pledges).toMatchObject([{ phone: null }]);
    await requester.call('reportDonor', { rid: next, id: pledges[0]!.id });
    expect(await reviewOf(willing)).toMatchObject({ reports: [{ counts: false }] });

    await admin.call('decideReview', { uid: requester.uid, verdict: 'upheld' });
    expect((await requester.send('getMyAccount')).status).toBe(401);
    expect(await one.call('accept', { rid })).toMatchObject({ code: 'OPEN', phoneHidden: true });
    expect(await world.mailsTo(requester, 'suspended your account')).toHaveLength(1);
    const { items } = await admin.call('listAuditLog', { about: requester.uid });
    expect(items.map(({ action }) => action)).toContain('member.reports-upheld');
  });
});

describe('requests for one patient', () => {
  const flagsOn = async (...rids: string[]) => {
    await world.settle();
    return (await admin.call('listSamePatient')).items
      .map(({ request, earlier }) => [request, ...earlier].map(({ rid }) => rid))
      .filter((group) => rids.some((rid) => group.includes(rid)));
  };

  test('are flagged once when different members file them, and go on', async () => {
    const town = world.town();
    const donor = await town.donor();
    const patient = { ...newPatient(), hospitalName: 'Twice Hospital' };
    const pair = await Promise.all([town.request(patient), town.request(patient)]);
    const rids = pair.map(({ rid }) => rid);

    const flags = await flagsOn(...rids);
    expect(flags.map((group) => group.toSorted())).toEqual([rids.toSorted()]);
    const told = await world.mailsTo(admin, 'Another member has also asked');
    expect(told.map(({ subject }) => subject)).toEqual([expect.stringContaining('Twice Hospital')]);
    for (const rid of rids) expect(await world.wasAlerted(donor, rid)).toBe(true);
    expect(await tracesOf(world, [patient.phoneNumber])).toEqual(['request.requests']);

    await admin.call('clearSamePatient', { rid: flags[0]![0]! });
    await pair[0].requester.call('amendRequest', { rid: rids[0]!, patientRelative: 'aunty' });
    expect(await flagsOn(...rids)).toEqual([]);
  });

  test("are flagged after an amendment, but not for one member's own or long after", async () => {
    const town = world.town();
    const patient = newPatient();
    const first = await town.request(patient);
    const added = await first.requester.call('addNeed', {
      rid: first.rid,
      bloodType: 'SDP',
      bloodUnit: 1,
    });
    await first.requester.call('cancelRequest', { rid: added.rid });
    const { requester, rid } = await requestIn(town);
    expect(await flagsOn(first.rid, rid)).toEqual([]);

    await requester.call('amendRequest', { rid, patientName: patient.patientName.toUpperCase() });
    expect((await flagsOn(rid)).map((it) => it.toSorted())).toEqual([
      [rid, first.rid, added.rid].sort(),
    ]);

    await world.pass(3 * DAY + SAME_PATIENT_WITHIN + MINUTE);
    expect(await flagsOn((await town.request(patient)).rid, rid)).toEqual([]);
  });
});

test('the records go with an erased member, and otherwise after 90 days', async () => {
  const town = world.town();
  const [leaving, staying] = (await town.donors(2)) as [Member, Member];
  const { requester, rid, id } = await pledge(leaving, town);
  await staying.call('accept', { rid });
  await requester.call('reportDonor', { rid, id });
  await leaving.call('reportRequest', { rid, reason: 'harassment' });
  expect(await leaving.call('exportMyData')).toMatchObject({
    contactsSeen: [{ rid }],
    reportsByMe: [{ rid, reason: 'harassment' }],
  });
  const records = ['request.contactViews', 'request.patientMarks', 'request.reviews'];
  const recordsOf = async (text: string) =>
    (await tracesOf(world, [text])).filter((place) => records.includes(place));
  expect(await recordsOf(leaving.uid)).toEqual(['request.contactViews', 'request.reviews']);

  await leaving.call('eraseMe', { userPass: PASSWORD });
  await requester.call('cancelRequest', { rid });
  await world.settle();
  expect(await recordsOf(leaving.uid)).toEqual([]);
  expect(await reviewOf(requester)).toMatchObject({ reports: [{ reporter: null }] });
  expect(await recordsOf(rid)).toEqual(records);

  await world.pass(ABUSE_RECORDS_KEPT + DAY);
  expect(await recordsOf(rid)).toEqual([]);
});

test('a hold, its reports and the gap outlive erasure, for a year', async () => {
  const town = world.town();
  async function heldAndErased() {
    const donor = await town.donor();
    for (let times = 0; times < 2; times += 1) {
      const { requester, rid, id } = await pledge(donor, town);
      await requester.call('reportDonor', { rid, id, reason: 'money' });
      await donor.send('decline', { rid });
    }
    await donor.requestBlood(newPatient());
    expect((await admin.call('listHeldMembers')).uids).toContain(donor.uid);
    await donor.call('eraseMe', { userPass: PASSWORD });
    await world.settle();
    return donor;
  }
  const signUpAgain = async ({ email }: Member) => {
    const member = await world.members.signedUp({ email });
    await world.settle();
    return member;
  };
  await admin.signIn();
  const [soon, late] = [await heldAndErased(), await heldAndErased()];
  expect(await tracesOf(world, [soon.uid, soon.email])).not.toContain('request.carriedHolds');

  const { items } = await admin.call('listAllRequests', { show: 'ended', limit: 2 });
  expect(items[0]).toMatchObject({ requesterErased: true });
  const again = await signUpAgain(soon);
  expect(await isHeld(again)).toBe(true);
  expect((await reviewOf(again))?.reports).toMatchObject([
    { reason: 'money' },
    { reason: 'money' },
  ]);
  expect((await admin.call('getMemberRecord', { uid: again.uid })).gapEndsAt).not.toBeNull();
  await admin.call('decideReview', { uid: again.uid, verdict: 'released' });

  await world.pass(366 * DAY);
  expect(await isHeld(await signUpAgain(late))).toBe(false);
});
