import { expect, test } from '@jest/globals';
import { CIRCLE_SIZE, MAX_UNATTENDED } from '@veersetu/domain/circles/limits';
import { giveByFor, startOfStage, type Stage } from '@veersetu/domain/circles/timetable';
import { KEPT_AFTER_END } from '@veersetu/domain/privacy/limits';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { DAY, elapsed, MINUTE } from '@veersetu/domain/time/durations';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { circleForm, startCircle } from './support/circles.js';
import { startPushBrowser } from './support/push-browser.js';
import { countFiles, tracesOf } from './support/traces.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld({ ...NO_PRINTING, ALLOW_PRIVATE_PUSH: 'true' });
const inDays = (days: number) => addDays(world.clock.today(), days);
const passTo = (stage: Stage, day: string, more = 0) =>
  world.pass(elapsed(world.clock.now(), startOfStage(stage, day)) + more);
const join = (donor: Member, circleId: string) =>
  donor.send('joinCircle', { circleId, notRelative: true });

/** The members' turns come in the order given. */
async function circleOf(size: number, given = {}) {
  const town = world.town();
  const [carer, ...members] = (await town.donors(size + 1)) as [Member, Member, Member, Member];
  const circleId = await startCircle(carer, world.clock.today(), given);
  for (const member of members) expect((await join(member, circleId)).status).toBe(200);
  const read = async (reader = carer) => {
    await world.settle();
    return reader.call('getCircle', { circleId });
  };
  const next = async () => (await read()).calendar[0]!;
  const openRid = async () => (await next()).rid!;
  return { town, carer, members, circleId, read, next, openRid };
}

const askedOf = async (donors: Member[], rid: string) => {
  await world.settle();
  return Promise.all(
    donors.map(async (it) => (await world.mail.to(it.email, `/ATD/${rid}`)).length),
  );
};

test('an erased carer or member leaves no trace, and a closed circle keeps no patient', async () => {
  const { carer, members, circleId, read, openRid } = await circleOf(2, {
    patientName: 'Test Thistledown',
  });
  const [leaving, staying] = members;
  expect(await carer.call('exportMyData')).toMatchObject({
    circles: [{ circleId, patient: { name: 'Test Thistledown' } }],
    documents: [{ base64: expect.any(String) }],
  });
  const exported = await leaving.call('exportMyData');
  expect(exported).toMatchObject({ circlesJoined: [{ circleId, name: leaving.person.name }] });
  expect(JSON.stringify(exported)).not.toContain('Thistledown');
  const stored = JSON.stringify(
    await world.database('request').collection('circles').find().toArray(),
  );
  expect(stored).not.toMatch(/Thistledown|Test Member/);

  await leaving.call('eraseMe', { userPass: PASSWORD });
  expect((await read()).members).toMatchObject([{ name: staying.person.name }]);
  expect(await tracesOf(world, [`"${leaving.person.name}"`])).toEqual([]);
  expect(await tracesOf(world, [leaving.uid])).not.toContain('request.circles');

  await carer.call('amendCircle', { circleId, nextDate: inDays(6) });
  await staying.call('accept', { rid: await openRid() });
  await carer.call('eraseMe', { userPass: PASSWORD });
  expect(await read(staying)).toMatchObject({ status: 'closed', role: 'visitor' });
  expect(await world.mailsTo(staying, 'you need not travel')).toHaveLength(1);
  expect(await tracesOf(world, ['Thistledown', carer.person.phone])).toEqual([]);
  expect(await countFiles(world, 'request')).toBe(0);

  await world.pass(KEPT_AFTER_END);
  expect((await world.visitor.send('getCircle', { circleId })).status).toBe(404);
});

test('a change to a circle keeps a field that a newer release has added', async () => {
  const { town, circleId } = await circleOf(0);
  const circles = world.database('request').collection<any>('circles');
  await circles.updateOne({ _id: circleId }, { $set: { ofTheFuture: 1 } });
  await join(await town.donor(), circleId);
  expect(await circles.findOne({ _id: circleId })).toMatchObject({ ofTheFuture: 1, members: [{}] });
});

test('a transfusion goes to the next rested member, then the circle, then ordinary matching', async () => {
  const { town, carer, members, circleId, read, next, openRid } = await circleOf(3, {
    intervalDays: 14,
    nextDate: inDays(9),
  });
  const [resting, first, second] = members;
  const stranger = await town.donor();
  const everyone = [...members, stranger];
  await resting.call('recordDonation', { date: inDays(-10), bloodType: 'WHOLE BLOOD' });
  const { date } = await next();
  const planned = (await read()).calendar.map(({ donors }) => donors[0]?.name ?? 'gap');
  expect(planned.slice(0, 3)).toEqual([first.person.name, second.person.name, 'gap']);
  expect(JSON.stringify(await read(second))).not.toMatch(/Test Member|Patient of/);
  expect(await world.visitor.call('getCircle', { circleId })).toMatchObject({
    patientName: null,
    members: [],
    calendar: [],
  });

  const browser = await startPushBrowser();
  await first.call('addPushDevice', browser.subscription);

  await passTo('turn', date, -10 * MINUTE);
  expect(await next()).toMatchObject({ rid: null });
  // Neither the carer's own request nor the circle's is in the other's way.
  await carer.requestBlood({ bloodGroup: 'AB-' });
  await passTo('turn', date);
  const rid = await openRid();
  expect(await askedOf(everyone, rid)).toEqual([0, 1, 0, 0]);
  expect(browser.messages()).toMatchObject([{ tag: rid }]);
  expect(await carer.call('getRequest', { rid })).toMatchObject({ search: 'circle', circleId });
  expect((await stranger.call('listNearbyNeeds')).items).toEqual([]);

  await passTo('circle', date);
  expect(await askedOf(everyone, rid)).toEqual([0, 1, 1, 0]);
  await passTo('matching', date);
  expect(await askedOf(everyone, rid)).toEqual([0, 1, 1, 1]);
  expect(await world.mailsTo(carer, 'has not covered')).toHaveLength(1);

  await stranger.call('accept', { rid });
  await carer.call('amendRequest', { rid, phoneNumber: '8123400001' });
  const [{ id }] = (await carer.call('getRequest', { rid })).pledges as [any];
  await carer.call('confirmDonation', { rid, id });
  expect(await read()).toMatchObject({ givenFor: date });

  // The one who kept silent has spent their turn, and each no moves things on at once.
  await passTo('turn', addDays(date, 14));
  const later = await openRid();
  expect(await askedOf(members, later)).toEqual([0, 0, 1]);
  await second.call('decline', { rid: later });
  expect(await askedOf(members, later)).toEqual([0, 1, 1]);
  await first.call('decline', { rid: later });
  await world.settle();
  expect(await carer.call('getRequest', { rid: later })).toMatchObject({
    search: 'exhausted',
    phoneNumber: '8123400001',
  });
  await carer.call('closeCircle', { circleId });
  expect(await carer.call('getRequest', { rid: later })).toMatchObject({ status: 'cancelled' });
  expect(await world.mailsTo(resting, 'standing by this patient')).toHaveLength(1);
});

test('each member gives in turn, and ordinary matching takes over while all of them rest', async () => {
  const { town, carer, members, read, next, openRid } = await circleOf(3, {
    intervalDays: 14,
    nextDate: inDays(9),
  });
  const stranger = await town.donor();
  for (const member of members) {
    await passTo('turn', (await next()).date);
    const rid = await openRid();
    const everyone = [...members, stranger];
    expect(await askedOf(everyone, rid)).toEqual(everyone.map((it) => Number(it === member)));
    await member.call('accept', { rid });
    const { pledges } = await carer.call('getRequest', { rid });
    await carer.call('confirmDonation', { rid, id: pledges[0]!.id });
  }
  expect((await read()).members.map(({ name }) => name)).toEqual(
    members.map(({ person }) => person.name),
  );

  await passTo('turn', (await next()).date);
  expect(await askedOf([...members, stranger], await openRid())).toEqual([0, 0, 0, 1]);
});

test('a moved date takes the pledge along, and a member who leaves is replaced', async () => {
  const { carer, members, circleId, next, openRid } = await circleOf(2);
  const [first, second] = members;
  const move = (days: number) => carer.send('amendCircle', { circleId, nextDate: inDays(days) });
  const arrival = async () => (await first.call('getDonorStatus')).pledge?.arriveBy;
  expect((await move(0)).body.fieldCodes).toEqual({ nextDate: 'transfusionDay' });

  await move(6);
  const rid = await openRid();
  await first.call('accept', { rid });
  expect(await arrival()).toBe(giveByFor(inDays(6)).toISOString());
  await move(10);
  expect(await arrival()).toBe(giveByFor(inDays(10)).toISOString());
  expect(await world.mailsTo(first, 'Please check the details')).toHaveLength(1);
  expect(await next()).toMatchObject({ rid, date: inDays(10), donors: [{ status: 'pledged' }] });

  await first.call('leaveCircle', { circleId });
  expect(await arrival()).toBeUndefined();
  expect(await askedOf([second], rid)).toEqual([1]);
  expect((await world.mailsTo(carer, 'has left your care circle'))[0]!.text).toContain(
    'fill that gap',
  );

  await move(30);
  expect(await carer.call('getRequest', { rid })).toMatchObject({ status: 'cancelled' });
  expect(await next()).toMatchObject({ rid: null, date: inDays(30) });
  await move(6);
  await move(30);
  expect((await move(6)).status).toBe(429);
  await carer.call('closeCircle', { circleId });
});

test('a circle takes twelve unrelated donors whose blood fits, each in one circle', async () => {
  const { town, carer, circleId, read } = await circleOf(0);
  const [unfit, ...donors] = await Promise.all([
    world.members.donor({ ...town, bloodGroup: 'A+' }),
    ...Array.from({ length: CIRCLE_SIZE.max + 1 }, () => world.members.donor({ bloodGroup: 'O-' })),
  ]);
  const refusal = async (donor: Member, id = circleId) => (await join(donor, id)).body.code;
  const relative = await donors[0].send('joinCircle', { circleId, notRelative: false });
  expect(relative.body.fieldCodes).toEqual({ notRelative: 'relative' });
  expect(await refusal(unfit)).toBe('BLOOD_UNFIT');
  expect(await refusal(carer)).toBe('CIRCLE_BARRED');

  const refusals = await Promise.all(donors.map((donor) => refusal(donor)));
  expect(refusals.filter(Boolean)).toEqual(['CIRCLE_FULL']);
  const inside = donors[refusals.indexOf(undefined)]!;
  const { id } = (await read()).members.find(({ name }) => name === inside.person.name)!;

  const form = circleForm(carer, world.clock.today());
  const file = await jpegFile();
  const started = await Promise.all([1, 2, 3].map(() => carer.send('createCircle', form, file)));
  expect(started.map(({ body }) => body.code).filter(Boolean)).toEqual(['TOO_MANY_CIRCLES']);
  const other = started.find(({ status }) => status === 201)!.body.circleId;
  expect(await refusal(inside, other)).toBe('IN_ANOTHER_CIRCLE');

  await carer.call('removeCircleMember', { circleId, id });
  expect(await refusal(inside)).toBe('CIRCLE_BARRED');
  expect(await refusal(inside, other)).toBeUndefined();
  for (const circle of (await carer.call('listMyCircles')).items)
    await carer.call('closeCircle', circle);
  expect(await refusal(inside)).toBe('CIRCLE_CLOSED');
});

test("a Bombay patient's circle takes Oh donors only, and its requests carry the mark", async () => {
  const { town, carer, circleId, openRid } = await circleOf(0, { bloodGroup: 'O+', bombay: true });
  const donor = await town.donor({ bloodGroup: 'O+' });
  expect((await join(donor, circleId)).body.code).toBe('BLOOD_UNFIT');
  await donor.call('correctBloodGroup', { bloodGroup: 'O+', bombay: true });
  expect((await join(donor, circleId)).status).toBe(200);

  await carer.call('amendCircle', { circleId, nextDate: inDays(6) });
  const rid = await openRid();
  expect(await askedOf([donor], rid)).toEqual([1]);
  expect(await carer.call('getRequest', { rid })).toMatchObject({ bombay: true, search: 'circle' });
  await carer.call('closeCircle', { circleId });
});

test('a circle closes when its request is found false, or when nobody attends to it', async () => {
  const [admin, carer] = await Promise.all([world.administrator(), world.town().donor()]);
  const start = () =>
    startCircle(carer, world.clock.today(), { intervalDays: 14, nextDate: inDays(1) });
  const [untrue, abandoned] = [await start(), await start()];
  const statusOf = async (circleId: string) =>
    (await world.visitor.call('getCircle', { circleId })).status;

  const { rid } = (await carer.call('getCircle', { circleId: untrue })).calendar[0]!;
  expect((await admin.send('getRequestForm', { rid })).status).toBe(200);
  await admin.call('closeFalseRequest', { rid });
  expect(await world.mailsTo(carer, 'An administrator closed its request')).toHaveLength(1);
  expect(await statusOf(untrue)).toBe('closed');

  for (let expired = 0; expired < MAX_UNATTENDED; expired += 1) {
    expect(await statusOf(abandoned)).toBe('open');
    await world.pass(14 * DAY);
  }
  expect(await statusOf(abandoned)).toBe('closed');
  expect(await world.mailsTo(carer, 'expired with no donation confirmed')).toHaveLength(1);
});

test('a transfusion whose blood is given moves with it, and nobody is asked again', async () => {
  const { carer, members, circleId, read, openRid } = await circleOf(2, { nextDate: inDays(5) });
  const rid = await openRid();
  await members[0].call('accept', { rid });
  await carer.call('confirmDonation', {
    rid,
    id: (await carer.call('getRequest', { rid })).pledges[0]!.id,
  });
  await carer.call('amendCircle', { circleId, nextDate: inDays(6) });
  const { givenFor, calendar } = await read();
  expect([givenFor, calendar[0]]).toMatchObject([inDays(6), { date: inDays(27), rid: null }]);
  expect((await carer.call('listRequests', { status: 'open' })).total).toBe(0);
});

test('a transfusion that is put off for weeks reads as moved, with its day', async () => {
  const { carer, members, circleId, openRid } = await circleOf(1, { nextDate: inDays(5) });
  const rid = await openRid();
  await members[0].call('accept', { rid });
  await carer.call('amendCircle', { circleId, nextDate: inDays(20) });
  expect(await world.visitor.call('getNeed', { rid })).toMatchObject({
    state: 'moved',
    movedTo: inDays(20),
  });
  expect(await world.mailsTo(members[0], 'has moved to')).toHaveLength(1);
  expect(await world.mailsTo(members[0], 'cancelled')).toEqual([]);
  expect((await members[0].call('getDonorStatus')).unanswered).toEqual([]);
});

test("a circle's request stays what its calendar plans, and its interval can change the day after", async () => {
  const { carer, circleId, next, openRid } = await circleOf(1, { nextDate: inDays(1) });
  const [rid, nextDate] = [await openRid(), inDays(1)];
  const faultsOf = async (given: object) =>
    (await carer.send('amendRequest', { rid, ...given })).body.fieldCodes;
  expect(await faultsOf({ bloodType: 'SDP' })).toEqual({ bloodType: 'circleComponent' });
  expect(await faultsOf({ bloodUnit: 5 })).toEqual({ bloodUnit: 'circleUnits' });
  await world.pass(elapsed(world.clock.now(), startOf(inDays(2))) + MINUTE);
  expect(
    (await carer.call('amendCircle', { circleId, nextDate, intervalDays: 28 })).intervalDays,
  ).toBe(28);
  expect((await next()).date).toBe(nextDate);
});
