import { beforeAll, describe, expect, test } from '@jest/globals';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { beyond } from '@veersetu/testing/towns';
import { isScan, plansDuring } from './support/query-plans.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);
let admin: Member;
beforeAll(async () => {
  admin = await world.administrator();
});

/** The audit log's actions on something, oldest first. */
async function audited(about: string) {
  await world.settle();
  const { items } = await admin.call('listAuditLog', { about });
  return items
    .filter(({ actor }) => actor === admin.uid)
    .map(({ action }) => action)
    .reverse();
}

const pledgeOf = async (reader: Member, rid: string) =>
  (await reader.call('getRequest', { rid })).pledges[0]!;

describe('requests', () => {
  test('are listed with those at risk first, charted once finished, and never if a test', async () => {
    const town = world.town();
    const donor = await town.donor();
    const covered = await town.request({ neededBy: world.clock.in(HOUR) });
    await world.settle();
    await donor.call('accept', { rid: covered.rid });
    const empty = await town.request({ neededBy: world.clock.in(3 * DAY) });
    const near = await town.request({ neededBy: world.clock.in(2 * HOUR) });
    const trial = await town.request();
    await world.settle();
    await world
      .database('request')
      .collection<any>('requests')
      .updateOne({ _id: trial.rid }, { $set: { test: true } });

    const { items, atRisk } = await admin.call('listAllRequests');
    expect(items.map(({ rid, risks }) => [rid, risks])).toEqual([
      [near.rid, ['deadlineNear', 'poolExhausted']],
      [empty.rid, ['poolExhausted']],
      [covered.rid, []],
    ]);
    expect(atRisk).toBe(2);

    const { id } = await pledgeOf(admin, covered.rid);
    await covered.requester.call('confirmDonation', { rid: covered.rid, id });
    await admin.call('closeFalseRequest', { rid: empty.rid });
    const { overall, weeks } = await admin.call('getFigures');
    expect(overall).toMatchObject({ requests: 2, fillRate: 1, alertsPerUnit: 1 });
    expect(weeks.map(({ requests }) => requests)).toEqual([0, 0, 0, 0, 0, 0, 0, 2]);
  });

  test("each view of a hospital's form is audited, and a member gets none", async () => {
    const { requester, rid } = await world.town().request();
    expect((await requester.send('getRequestForm', { rid })).status).toBe(403);
    for (let view = 0; view < 2; view++) {
      expect((await admin.send('getRequestForm', { rid })).bytes).toEqual((await jpegFile()).bytes);
    }
    expect(await audited(rid)).toEqual(['request.form-viewed', 'request.form-viewed']);
  });

  test("closing a false one ends the patient's other needs, tells everyone, and is final", async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request();
    const added = await requester.call('addNeed', { rid, bloodType: 'SDP', bloodUnit: 1 });
    await donor.call('accept', { rid });

    await admin.call('closeFalseRequest', { rid });
    expect(await admin.call('closeFalseRequest', { rid })).toMatchObject({ closedAsFalse: true });
    expect((await requester.call('getRequest', { rid: added.rid })).status).toBe('cancelled');
    expect(await world.mailsTo(donor, 'found this request to be false')).toHaveLength(1);
    expect(await world.mailsTo(requester, 'An administrator closed it')).toHaveLength(2);
    const again = { rid: added.rid, bloodType: 'DRC', bloodUnit: 1 };
    expect((await requester.send('addNeed', again)).body.code).toBe('REQUEST_ENDED');
    expect(await audited(rid)).toEqual(['request.closed-as-false']);
  });

  test('a widened search reaches further donors, but not past a limit that one has set', async () => {
    const town = world.town();
    const [far, choosy] = await town.donors(2, beyond(town, 110));
    await choosy!.call('updatePreferences', { maxDistanceKm: 50 });
    const { rid } = await town.request();
    const seesIt = async (donor: Member) =>
      (await donor.call('listNearbyNeeds')).items.some((need) => need.rid === rid);
    expect([await world.wasAlerted(far!, rid), await seesIt(far!)]).toEqual([false, false]);

    await admin.call('widenSearch', { rid, radiusKm: 200 });
    expect([await world.wasAlerted(far!, rid), await seesIt(far!)]).toEqual([true, true]);
    expect([await world.wasAlerted(choosy!, rid), await seesIt(choosy!)]).toEqual([false, false]);
    expect((await admin.call('widenSearch', { rid, radiusKm: 150 })).radiusKm).toBe(200);
    expect(await audited(rid)).toEqual(['request.widened']);
  });

  test("what an administrator does to another's request is audited, and its owner's is not", async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request({ bloodUnit: 2 });
    await donor.call('accept', { rid });
    const { id } = await pledgeOf(admin, rid);
    await requester.call('amendRequest', { rid, bloodUnit: 3 });
    await admin.call('amendRequest', { rid, bloodUnit: 2 });
    await admin.call('markNotCome', { rid, id });
    const { vid } = await admin.call('confirmDonation', { rid, id });
    for (let sent = 0; sent < 2; sent++) await admin.call('cancelRequest', { rid });

    expect(await audited(rid)).toEqual([
      'request.amended',
      'request.pledge-released',
      'request.cancelled',
    ]);
    expect(await audited(vid)).toEqual(['donation.confirmed']);
    expect((await admin.call('listAuditLog', { about: requester.uid })).total).toBe(0);
  });
});

describe('members', () => {
  test('are found by part of a name, a username or an address, and never by a pattern', async () => {
    const given = { userName: 'Findme7', email: 'find+me@example.org', name: 'आशा Devi' };
    const member = await world.town().donor(given);
    const search = async (q: string) => (await admin.call('searchMembers', { q })).items;
    for (const q of ['NDME7', 'find+me@', 'आशा d']) {
      expect(await search(q)).toMatchObject([{ uid: member.uid, ...given }]);
    }
    expect(await search('.*')).toEqual([]);
    expect(JSON.stringify(await search('findme'))).not.toContain(member.person.phone);
  });

  test('a suspension signs out at once, releases the pledge and stops alerts, until restored', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { uid } = donor;
    const first = await town.request();
    await donor.call('accept', { rid: first.rid });

    await admin.call('setSuspension', { uid, suspended: true });
    expect((await donor.send('getMyAccount')).status).toBe(401);
    const login = { userName: donor.person.userName, userPass: PASSWORD };
    expect((await world.visitor.call('login', login)).code).toBe('SUSPENDED');
    expect(await world.mailsTo(donor, 'suspended your account')).toHaveLength(1);
    expect((await pledgeOf(first.requester, first.rid)).status).toBe('released');
    const second = await town.request();
    expect(await world.wasAlerted(donor, second.rid)).toBe(false);

    await admin.call('setSuspension', { uid, suspended: false });
    expect(await world.wasAlerted(donor, second.rid)).toBe(true);
    expect((await donor.send('getMyAccount')).status).toBe(401);
    await donor.signIn();
    expect(await audited(donor.person.userName)).toEqual(['member.suspended', 'member.restored']);
    const own = await admin.send('setSuspension', { uid: admin.uid, suspended: true });
    expect(own.body.code).toBe('OWN_ACCOUNT');
  });

  test('are found by their names in any order, and by the start of their phone', async () => {
    const { uid } = await world.members.donor({ name: 'Ravi S Kulkarni', phone: '7012345678' });
    await world.members.donor({ name: 'Ravi Joshi', phone: '7012999999' });
    for (const q of ['Kulkarni Ravi', 'kulk, ravi', '70123', '+91 70123 45', '070123 45678']) {
      expect((await admin.call('searchMembers', { q })).items).toMatchObject([{ uid }]);
    }
    expect((await admin.call('searchMembers', { q: '7012' })).total).toBe(2);
  });

  test('a suspended one can export and erase, and nothing else, and erasure does not end the suspension', async () => {
    const member = await world.members.donor();
    const { uid, email } = member;
    await admin.call('setSuspension', { uid, suspended: true });
    const login = { userName: email, userPass: PASSWORD, whileSuspended: true };
    member.credential = expectCode(await member.call('login', login), 'LIMITED_ACCESS').cookie;
    for (const call of ['getProfile', 'listNearbyNeeds', 'removePhone'] as const) {
      expect((await member.send(call)).body.code).toBe('ACCOUNT_SUSPENDED');
    }
    expect(await member.call('exportMyData')).toMatchObject({ account: { email } });
    expect(await audited(uid.slice(0, 8))).toEqual(['member.suspended']);
    await member.call('eraseMe', { userPass: PASSWORD });

    const signIn = async () =>
      world.visitor.send('signInWithCode', { email, code: await world.signInCode(email) });
    expect((await signIn()).status).toBe(403);
    const [again] = (await admin.call('searchMembers', { q: email })).items;
    await admin.call('setSuspension', { uid: again!.uid, suspended: false });
    expect((await signIn()).status).toBe(201);
  });

  test('a waiver lifts the 24-hour gap once', async () => {
    const { requester } = await world.town().request();
    const { uid } = requester;
    expect((await admin.call('getMemberRecord', { uid })).gapEndsAt).not.toBeNull();
    await admin.call('waiveGap', { uid });
    await requester.requestBlood();
    await expect(requester.requestBlood()).rejects.toThrow('TOO_SOON');
    expect(await audited(uid)).toEqual(['member.gap-waived']);
  });

  test('a group is verified from a certificate that was claimed, and then seen', async () => {
    const town = world.town();
    await town.request();
    const member = await town.donor();
    const { uid } = member;
    const place = { pinCode: town.pincode, cityName: town.city, hospitalName: 'Test Hospital' };
    const pass = { veerName: 'Test', veerEmail: member.email, bloodGroup: 'B+', ...place };
    await world.visitor.call('applyForRapidPass', pass, await jpegFile());
    const { id } = (await member.call('listMyRapidPasses')).items[0]!;
    expect((await admin.call('getMemberRecord', { uid })).certificates).toEqual([]);
    expect((await admin.send('getClaimedCertificate', { id })).status).toBe(404);

    await member.call('claimRapidPass', { id });
    const verify = () => admin.send('verifyBloodGroup', { id, bloodGroup: 'B-' });
    expect((await verify()).body.code).toBe('CERTIFICATE_UNSEEN');
    await admin.call('getClaimedCertificate', { id });
    await verify();
    expect(await admin.call('getMember', { uid })).toMatchObject({
      bloodGroup: 'B-',
      bloodGroupVerified: true,
    });
    const correct = async () =>
      (await member.send('correctBloodGroup', { bloodGroup: 'O+' })).status;
    expect(await correct()).toBe(409);
    await admin.call('unverifyBloodGroup', { uid });
    expect(await correct()).toBe(200);
    expect(await audited(uid)).toEqual([
      'member.certificate-viewed',
      'member.group-verified',
      'member.group-unverified',
    ]);
  });

  test('a revoked donation stops counting and verifying, lifts the rest, and stays revoked', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request({ bloodUnit: 2 });
    await donor.call('accept', { rid });
    const { id } = await pledgeOf(requester, rid);
    const { vid } = await requester.call('confirmDonation', { rid, id });
    await world.settle();
    const verified = async () => (await world.visitor.call('verifyDonor', { vid })).code;
    expect(await verified()).toBe('FOUND');

    for (let sent = 0; sent < 2; sent++) await admin.call('revokeDonation', { vid });
    expect(await verified()).toBe('CERTIFICATE_UNKNOWN');
    expect(await donor.call('getDonorStatus')).toMatchObject({
      confirmedDonations: 0,
      eligibility: { wholeBlood: { eligible: true } },
    });
    expect((await requester.call('getRequest', { rid })).unitsGiven).toBe(0);
    expect((await requester.send('confirmDonation', { rid, id })).body.code).toBe(
      'DONATION_REVOKED',
    );
    expect((await admin.call('listIssuedDonations', { vid })).items).toMatchObject([
      { donor: donor.uid, revoked: true },
    ]);
    expect(await world.mailsTo(donor, 'no longer valid')).toHaveLength(1);
    expect(await audited(vid)).toEqual(['donation.revoked']);
  });
});

test("no query of a request's life, of the pages or of an erasure scans a collection", async () => {
  const town = world.town();
  const plans = await plansDuring(world, async () => {
    const donor = await town.donor();
    const { requester, rid } = await town.request();
    await world.settle();
    await world.visitor.call('getNeed', { rid });
    await donor.call('listNearbyNeeds');
    const pass = {
      veerName: donor.person.name,
      veerEmail: donor.email,
      bloodGroup: 'B+',
      hospitalName: 'Test Hospital',
    };
    const place = { cityName: town.city, pinCode: town.pincode };
    expectCode(
      await world.visitor.call('applyForRapidPass', { ...pass, ...place }, await jpegFile()),
      'APPLIED',
    );
    await donor.call('getOffer', { rid });
    await donor.call('accept', { rid });
    await donor.call('getDonorStatus');
    await requester.call('listRequests');
    await requester.call('confirmDonation', { rid, id: (await pledgeOf(requester, rid)).id });
    for (const q of [undefined, 'mem', donor.person.name, donor.email, donor.person.phone])
      await admin.call('searchMembers', { q });
    for (const show of ['open', 'ended']) await admin.call('listAllRequests', { show });
    await admin.call('getFigures');
    await admin.call('listAuditLog');
    await donor.call('exportMyData');
    await donor.call('eraseMe', { userPass: PASSWORD });
  });
  expect(plans.map(({ collection }) => collection)).toEqual(
    expect.arrayContaining([
      'auth.accounts',
      'notify.messages',
      'request.invitations',
      'veer.profiles',
    ]),
  );
  expect(plans.filter(isScan)).toEqual([]);
});

describe('failed work', () => {
  async function retryMailTo({ uid }: Member) {
    await world.settle();
    world.mail.refusals.clear();
    const { id, error } = (await admin.call('listFailedMails')).items.find((it) => it.uid === uid)!;
    expect(error).toContain('No such user');
    await admin.call('retryMail', { id });
    expect(await audited(id)).toEqual(['mail.retried']);
    expect((await admin.send('retryMail', { id })).status).toBe(404);
  }

  test('a retried mail lifts the suppression of its address', async () => {
    const member = await world.members.newcomer();
    world.mail.refusals.set(member.email, '550 5.1.1 No such user');
    await world.visitor.call('recoverUsername', { userEmail: member.email });
    await retryMailTo(member);
    expect(await world.mailsTo(member, 'Your VeerSetu username')).toHaveLength(1);
  });

  test.each([true, false])('a retried alert obeys a donor whose alerts are on: %s', async (on) => {
    const town = world.town();
    const donor = await town.donor();
    world.mail.refusals.set(donor.email, '550 5.1.1 No such user');
    const { requester, rid } = await town.request();
    await world.settle();
    await donor.call('updatePreferences', { alertsOn: on });
    await retryMailTo(donor);
    expect(await world.wasAlerted(donor, rid)).toBe(on);
    expect((await requester.call('getRequest', { rid })).alerted).toBe(Number(on));
  });

  test("every service's dead events are listed, and can be retried or discarded", async () => {
    const member = await world.members.newcomer();
    const type = 'account.username-requested';
    const at = new Date();
    const event = { id: 'mended', type, key: 'k', at, traceId: 't', data: { uid: member.uid } };
    const bury = (service: string, _id: string, message: string) =>
      world.database(service).collection<any>('inbox').insertOne({
        _id,
        state: 'dead',
        type,
        message,
        error: 'Boom',
        failures: 8,
        receivedAt: at,
      });
    await bury('notify', 'mended', JSON.stringify(event));
    await bury('auth', 'broken', '{');
    const dead = async () => {
      await world.settle();
      return (await admin.call('listDeadEvents')).items.map(
        ({ service, id }) => `${service} ${id}`,
      );
    };
    expect(await dead()).toEqual(['auth broken', 'notify mended']);

    await admin.call('retryDeadEvent', { service: 'notify', id: 'mended' });
    await admin.call('retryDeadEvent', { service: 'auth', id: 'broken' });
    expect(await dead()).toEqual(['auth broken']);
    expect(await world.mailsTo(member, 'Your VeerSetu username')).toHaveLength(1);
    await admin.call('discardDeadEvent', { service: 'auth', id: 'broken' });
    expect(await dead()).toEqual([]);
    expect(await audited('broken')).toEqual(['event.retried', 'event.discarded']);
  });
});

// Last, since it may erase the file's administrator.
test('the last administrator cannot leave, even together with another, and the log keeps who acted', async () => {
  const everyone = await world.serviceClient.call('listAdministrators', {});
  for (const uid of everyone.filter((it) => it !== admin.uid))
    await admin.call('setSuspension', { uid, suspended: true });
  const pair = [admin, await world.administrator()];
  for (const it of pair)
    await it.call('setSuspension', { uid: (await world.members.newcomer()).uid, suspended: true });

  const replies = await Promise.all(pair.map((it) => it.send('eraseMe', { userPass: PASSWORD })));
  expect(replies.map(({ body }) => body.code).sort()).toEqual(['LAST_ADMINISTRATOR', undefined]);
  const [gone, left] = replies[0]!.status === 200 ? pair : pair.toReversed();
  await world.settle();
  const { userName } = gone!.person;
  const { items } = await left!.call('listAuditLog', { about: userName });
  expect(items[0]).toMatchObject({ actor: gone!.uid, actorName: userName, actorErased: true });
});
