import { addDays } from '@veersetu/domain/time/days';
import { beforeAll, expect, test } from '@jest/globals';
import { KEPT_AFTER_END } from '@veersetu/domain/privacy/limits';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { PASSWORD, requestForm, type Member } from '@veersetu/testing/members';
import { startCircle } from './support/circles.js';
import { tracesOf } from './support/traces.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);
let admin: Member;
beforeAll(async () => void (admin = await world.administrator()));

async function helpline() {
  const town = world.town();
  const [owner, night] = [await world.members.newcomer(), await world.members.newcomer()];
  const { partnerId } = await approvedPartner(owner, admin);
  await addStaff(owner, partnerId, night);
  const form = (given = {}) =>
    requestForm({ partnerId, pinCode: town.pincode, cityName: town.city, ...given });
  const file = async (given = {}) => (await night.call('fileRequest', form(given))).rid;
  const find = async (query = {}) =>
    (await owner.call('listCases', { partnerId, ...query })).items.map(({ rid }) => rid);
  return { town, owner, night, partnerId, form, file, find };
}

test("staff file without a family's limits, and find cases by sealed names", async () => {
  const { town, owner, night, partnerId, form, file, find } = await helpline();
  const first = await file({
    patientName: 'Zubeida Qureshi',
    bloodUnit: 20,
    phoneNumber: '8123450077',
  });
  const second = await file({ patientName: 'ज़ुबैर ख़ान', bloodGroup: 'O-' });
  await owner.call('fileRequest', form({ patientName: 'ज़ुबैर ख़ान', hospitalName: 'Another' }));
  for (const bloodType of ['DRC', 'SDP', 'RDP', 'FFP'])
    await owner.call('addNeed', { rid: second, bloodType, bloodUnit: 8 });
  expect(await night.call('getRequest', { rid: first })).toMatchObject({
    units: 20,
    unverified: false,
  });
  expect((await night.send('fileRequest', form({ bloodUnit: 21 }))).body.fieldCodes).toEqual({
    bloodUnit: 'units',
  });
  expect((await (await town.donor()).send('fileRequest', form())).status).toBe(403);
  expect((await admin.call('listSamePatient')).total).toBe(0);

  // Their own allowance is untouched, and has a family's limits.
  expect((await night.send('fileRequest', requestForm({ bloodUnit: 6 }))).status).toBe(400);
  const { rid: own } = await night.call('fileRequest', requestForm({ patientName: 'Zubeida Own' }));
  expect((await night.call('listRequests')).items).toMatchObject([{ rid: own }]);

  for (const q of ['zub', 'QURESHI test', '0077', '81234 50077'])
    expect(await find({ q })).toEqual([first]);
  expect(await find({ q: 'ज़ुबैर o-' })).toHaveLength(5);
  await night.call('amendRequest', { rid: first, patientName: 'Zarina Qureshi' });
  expect([await find({ q: 'zub' }), await find({ q: 'zar' })]).toEqual([[], [first]]);
  const requests = world.database('request').collection<any>('requests');
  expect(JSON.stringify(await requests.find({ partnerId }).toArray())).not.toMatch(
    /zarina|qureshi/i,
  );

  await requests.updateOne({ _id: first }, { $unset: { searchMarks: 1 } });
  await world.settle();
  expect((await admin.call('listAllRequests', { q: 'zarina' })).items).toMatchObject([
    { rid: first, partnerName: 'Test Seva Trust' },
  ]);
});

test('notices follow the owner of a case, and never reach former staff', async () => {
  const { town, owner, night, partnerId, file, find } = await helpline();
  const donors = await town.donors(3);
  const rid = await file({ bloodUnit: 3 });
  const heard = async (donor: Member) => {
    await donor.call('accept', { rid });
    const told = async (it: Member) => (await world.mailsTo(it, `${donor.person.name} `)).length;
    return [await told(night), await told(owner)];
  };
  expect(await heard(donors[0]!)).toEqual([1, 0]);

  const lookAgainAt = new Date(Number(world.clock.now()) + 30 * MINUTE).toISOString();
  await night.call('updateCase', { partnerId, rid, note: 'Ask for Dr Menon', lookAgainAt });
  expect(
    await night.call('handOverShift', { partnerId, to: owner.uid, note: 'Good morning' }),
  ).toEqual({ cases: 1 });
  expect(await heard(donors[1]!)).toEqual([0, 1]);
  expect(await find({ show: 'due' })).toEqual([]);
  await world.pass(31 * MINUTE);
  expect(await find({ show: 'due' })).toEqual([rid]);
  expect(await world.mailsTo(owner, 'Time to look again')).toHaveLength(1);
  expect(await owner.call('getCaseFile', { partnerId, rid })).toMatchObject({
    nextAction: { action: 'lookAgain' },
    notes: [
      { text: 'Good morning', handedTo: owner.uid },
      { text: 'Ask for Dr Menon', author: night.uid },
    ],
  });

  await owner.call('updateCase', { partnerId, rid, owner: night.uid });
  await owner.call('removeStaff', { partnerId, uid: night.uid });
  expect((await night.send('getRequest', { rid })).status).toBe(403);
  expect((await owner.send('updateCase', { partnerId, rid, owner: night.uid })).status).toBe(400);
  expect(await heard(donors[2]!)).toEqual([0, 1]);

  await night.call('eraseMe', { userPass: PASSWORD });
  await world.settle();
  expect(await find({ show: 'unowned', q: 'test patient' })).toEqual([rid]);
  expect(
    (await tracesOf(world, [night.uid])).filter((it) => /^request\.(requests|caseNotes)/.test(it)),
  ).toEqual([]);
});

test("the family's link shows first names and no phones, until it is revoked or the case ends", async () => {
  const { town, night, partnerId, file } = await helpline();
  const donor = await town.donor({ name: 'Dr Kiran Shetty' });
  const rid = await file();
  await donor.call('accept', { rid });
  const make = async () =>
    (await night.call('makeFamilyLink', { partnerId, rid })).familyLink.split('/').at(-1);
  const follow = (token?: string) => world.visitor.send('getFamilyView', { token });
  const token = await make();
  expect(await make()).toBe(token);
  const { body } = await follow(token);
  expect(body.needs).toMatchObject([{ donors: [{ firstName: 'Kiran', state: 'coming' }] }]);
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`Shetty|${donor.person.phone}|8123456789`));

  await night.call('revokeFamilyLink', { partnerId, rid });
  const next = await make();
  expect([(await follow(token)).status, (await follow(next)).status]).toEqual([404, 200]);
  await night.call('cancelRequest', { rid, reason: 'stock' });
  expect((await follow(next)).status).toBe(404);
  await world.settle();
  await night.call('addNeed', { rid, bloodType: 'SDP', bloodUnit: 1 });
  expect((await follow(next)).status).toBe(404);
});

test('a family hands its request to a helpline, keeps its rights, and can take it back', async () => {
  const { town, owner, night, partnerId, form, find } = await helpline();
  const family = await town.donor();
  const { rid } = await family.call('fileRequest', form({ partnerId: undefined }));
  expect((await family.send('handToHelpline', { rid, partnerId })).body.code).toBe(
    'HELPLINE_CLOSED',
  );
  await owner.call('setTakesRequests', { partnerId, takesRequests: true });
  expect((await family.call('listHelplines', { pinCode: town.pincode })).items).toMatchObject([
    { partnerId },
  ]);
  await family.call('handToHelpline', { rid, partnerId });
  expect(await world.mailsTo(night, 'asks for your help')).toHaveLength(1);

  expect((await family.send('vouchForRequest', { rid })).status).toBe(403);
  expect((await night.call('vouchForRequest', { rid })).unverified).toBe(false);
  expect((await family.send('amendRequest', { rid, bloodUnit: 9 })).status).toBe(400);
  await night.call('updateCase', { partnerId, rid, note: 'Rang the uncle in Kolhapur' });
  expect((await family.send('getCaseFile', { partnerId, rid })).status).toBe(403);
  expect((await family.call('listRequests')).items).toMatchObject([
    { rid, handedOverTo: 'Test Seva Trust' },
  ]);

  await family.call('takeBackRequest', { rid });
  expect([await find({ show: 'all' }), (await night.send('getRequest', { rid })).status]).toEqual([
    [],
    403,
  ]);
  expect(await tracesOf(world, ['uncle in Kolhapur'])).toEqual([]);

  await family.call('handToHelpline', { rid, partnerId });
  await owner.call('removeStaff', { partnerId, uid: night.uid });
  await world.settle();
  await owner.call('eraseMe', { userPass: PASSWORD });
  await world.settle();
  expect(await family.call('getRequest', { rid })).toMatchObject({
    status: 'open',
    partnerId: null,
  });
});

test('after a death every need ends, and nobody is thanked, asked or reminded', async () => {
  const { town, owner, night, file } = await helpline();
  const [lapsed, coming] = (await town.donors(2)) as [Member, Member];
  const rid = await file({ bloodUnit: 2 });
  const added = await night.call('addNeed', { rid, bloodType: 'SDP', bloodUnit: 1 });
  await lapsed.call('accept', { rid });
  await world.pass(7 * HOUR);
  await coming.call('accept', { rid });
  expect((await lapsed.call('getDonorStatus')).unanswered).toHaveLength(1);
  await world.settle();
  const sentBefore = world.mail.received.length;

  await owner.call('cancelRequest', { rid, reason: 'patientDied' });
  await world.pass(5 * HOUR);
  const involved = [lapsed, coming, night, owner].map(({ email }) => email);
  const sent = world.mail.received
    .slice(sentBefore)
    .filter(({ address }) => involved.includes(address));
  expect(sent.map(({ address }) => address)).toEqual([coming.email]);
  expect(sent[0]!.mail.text).toContain('do not travel');
  expect(sent[0]!.mail.text).not.toMatch(/thank|did you|died/i);
  for (const donor of [lapsed, coming])
    expect((await donor.call('getDonorStatus')).unanswered).toEqual([]);
  expect(await night.call('getRequest', { rid: added.rid })).toMatchObject({
    status: 'cancelled',
    mayAddNeed: false,
  });

  // It was the wrong case.
  await owner.call('cancelRequest', { rid, reason: 'stock' });
  expect(await night.call('getRequest', { rid: added.rid })).toMatchObject({
    patientDied: false,
    mayAddNeed: true,
  });
});

test('the report sums up its own cases on its own days, which retention leaves it', async () => {
  const { town, owner, night, partnerId, file, find } = await helpline();
  const donor = await town.donor();
  const day = world.clock.today();
  const [filled, stocked] = [
    await file(),
    await file({ bloodUnit: 4, bloodGroup: 'A-', hospitalName: '=Evil()' }),
  ];
  await town.request();
  await donor.call('accept', { rid: filled });
  const [pledge] = (await night.call('getRequest', { rid: filled })).pledges;
  await night.call('confirmDonation', { rid: filled, id: pledge!.id });
  await night.call('updateCase', { partnerId, rid: stocked, note: 'Bed 41, by the window' });
  await night.call('cancelRequest', { rid: stocked, reason: 'stock' });

  const dates = { partnerId, from: day, to: day };
  const report = await night.call('getReport', dates);
  expect(report).toMatchObject({ requests: 2, unitsAsked: 5, unitsGiven: 1 });
  expect(report.closingReasons.map(({ reason }) => reason).sort()).toEqual(['ourDonor', 'stock']);
  expect((await admin.call('getSiteReport', { from: day, to: day })).requests).toBeGreaterThan(2);
  expect((await night.send('exportReport', dates)).bytes.toString()).toContain(
    `hospital,'=Evil(),${town.city},1,4,0,`,
  );
  expect((await night.send('getReport', { ...dates, to: '2020-01-01' })).body.fieldCodes).toEqual({
    from: 'afterEnd',
  });

  await world.pass(KEPT_AFTER_END + DAY);
  await owner.signIn();
  expect([await find({ q: 'patient' }), await tracesOf(world, ['by the window'])]).toEqual([
    [],
    [],
  ]);
  expect(await owner.call('getReport', dates)).toEqual(report);
  expect((await owner.call('getReport', { partnerId })).requests).toBe(0);
});

test("a death closes the patient's care circle, with no word to its donors", async () => {
  const [carer, donor] = (await world.town().donors(2)) as [Member, Member];
  const circleId = await startCircle(carer, world.clock.today(), {
    nextDate: addDays(world.clock.today(), 4),
  });
  await donor.call('joinCircle', { circleId, notRelative: true });
  await world.settle();
  const [request] = (await carer.call('listRequests')).items;
  await carer.call('cancelRequest', { rid: request!.rid, reason: 'patientDied' });
  await world.settle();
  expect((await carer.call('listMyCircles')).items).toEqual([]);
  expect(await world.mailsTo(donor, 'closed')).toEqual([]);
});
