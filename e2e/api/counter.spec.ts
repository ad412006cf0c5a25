import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { addDays, addMonths, ageOn, startOf } from '@veersetu/domain/time/days';
import { after, DAY, elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { addStaff, approvedPartner } from '@veersetu/testing/applications';
import { linkNewCentre } from '@veersetu/testing/centres';
import { Client, expectCode } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, requestForm, type Member } from '@veersetu/testing/members';
import { byNumber } from './support/by-number.js';
import { startReceiver } from './support/receiver.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const CENTRE = 'Janata Blood Centre';
const HOURS = { opens: '09:00', closes: '17:00' };

const world = useWorld({ ...NO_PRINTING, ALLOW_PRIVATE_WEBHOOKS: 'true' });
let admin: Member;
beforeAll(async () => void (admin = await world.administrator()));

/** A time in India, some days from today. */
const at = (hour: number, days = 0) =>
  after(startOf(addDays(world.clock.today(), days)), hour * HOUR).toISOString();

// Every test begins between 10:00 and 10:20 in India.
beforeEach(async () => {
  const sinceTen = elapsed(new Date(at(10)), world.clock.now());
  if (sinceTen < 0 || sinceTen > 20 * MINUTE) await world.pass((DAY - sinceTen) % DAY);
});

async function partner(given = {}) {
  const owner = await world.members.newcomer();
  const { partnerId } = await approvedPartner(owner, admin, given);
  await world.settle();
  return { owner, partnerId };
}

async function linkedCentre(town = world.town(), name = CENTRE) {
  const { owner: officer, partnerId } = await partner();
  await linkNewCentre(admin, partnerId, name, town.pincode);
  await world.settle();
  const counter = () => officer.call('getCounter', { partnerId });
  return {
    town,
    officer,
    partnerId,
    counter,
    ask: (given = {}) => town.request({ hospitalName: name, ...given }),
    appeal: async (given = {}) => {
      const asked = { partnerId, bloodGroup: 'B+', bloodUnit: 5, neededBy: at(17, 2), ...given };
      return (await officer.call('openAppeal', asked)).rid;
    },
    walkIn: (given: object) => officer.call('addCounterWalkIn', { partnerId, ...given }),
    /** Takes the member in as a walk-in, and defers them. Answers the deferral's id. */
    defer: async (member: Member, deferredUntil = 'permanent') => {
      const { name, phone } = member.person;
      const { id } = await officer.call('addCounterWalkIn', { partnerId, name, phone });
      await officer.call('turnAwayCounterWalkIn', { partnerId, id, deferredUntil });
      return (await deferralsOf(member))[0]!.id;
    },
  };
}

async function webhookOf(owner: Member, partnerId: string) {
  const receiver = await startReceiver();
  await owner.call('createWebhook', { partnerId, url: `http://127.0.0.1:${receiver.port}/` });
  return async () => (await world.settle(), receiver.received.map(({ body }) => JSON.parse(body)));
}

async function pledge(donor: Member, rid: string, given = {}) {
  expectCode(await donor.call('accept', { rid, ...given }), 'OPEN');
  const { pledges } = await world.serviceClient.call('describeRequest', { rid });
  return { rid, id: pledges.at(-1)!.id };
}

const deferralsOf = async (member: Client) => (await member.call('getDonorStatus')).deferrals;
const codeOf = async (reply: Promise<{ body: { code?: string } }>) => (await reply).body.code;

describe('the counter', () => {
  test("lists a day's donors by arrival, and each step can be repeated by other staff", async () => {
    const { town, officer, partnerId, counter, ask, appeal, walkIn } = await linkedCentre();
    const [forPatient, forShelf, tomorrow, nurse] = await town.donors(4);
    await addStaff(officer, partnerId, nurse!);
    const { requester, rid } = await ask();
    const appealId = await appeal();
    const first = await pledge(forPatient!, rid, { arriveBy: at(14) });
    const second = await pledge(forShelf!, appealId, { arriveBy: at(12) });
    await pledge(tomorrow!, appealId, { arriveBy: at(12, 1) });
    const stranger = { name: 'Test Walker', phone: '9811100001' };
    const { id } = await walkIn(stranger);
    expect((await walkIn(stranger)).id).toBe(id);
    await nurse!.call('undoCounterWalkIn', { partnerId, id });
    expect((await counter()).total).toBe(2);
    await nurse!.call('checkInCounterWalkIn', { partnerId, id });

    expect((await counter()).items).toMatchObject([
      { comesFor: 'walkIn', status: 'checkedIn', rid: null, pledgeId: null },
      { comesFor: 'appeal', rid: appealId, pledgeId: second.id, patientName: null },
      { comesFor: 'patient', rid, pledgeId: first.id, patientName: 'Test Patient' },
    ]);
    const { arrivedAt } = await officer.call('markArrived', first);
    expect((await nurse!.call('markArrived', first)).arrivedAt).toBe(arrivedAt);
    // Typed in as a walk-in, a donor who pledged is still the appeal's.
    const { name, phone } = forShelf!.person;
    expect(await walkIn({ name, phone })).toMatchObject({ id: second.id, status: 'checkedIn' });

    const { vid } = await officer.call('confirmDonation', first);
    expect(await nurse!.call('confirmDonation', { ...first, bagNumber: 'B-17' })).toEqual({ vid });
    const confirm = { partnerId, id, bagNumber: 'B-18' };
    const walked = await nurse!.call('confirmCounterWalkIn', confirm);
    expect((await officer.call('confirmCounterWalkIn', { partnerId, id })).vid).toBe(walked.vid);
    expect(await codeOf(officer.send('undoArrived', first))).toBe('ALREADY_DONATED');

    const { items, counts } = await counter();
    expect(items.map(({ bagNumber }) => bagNumber)).toEqual(['B-18', null, 'B-17']);
    expect(counts).toEqual({ coming: 0, checkedIn: 1, donated: 2, turnedAway: 0 });
    expect((await requester.call('getRequest', { rid })).pledges).toMatchObject([
      { status: 'donated', bagNumber: null },
    ]);
    await world.settle();
    expect(await world.serviceClient.call('describeDonation', { vid: walked.vid! })).toMatchObject({
      confirmer: { role: 'partner', organization: 'Test Seva Trust' },
    });
  });

  test('warns of a rest and of a deferral, whose length only its own centre learns', async () => {
    const own = await linkedCentre();
    const other = await linkedCentre(own.town, 'Lakshmi Blood Centre');
    const [resting, deferred] = await own.town.donors(2);
    const gave = addDays(world.clock.today(), -10);
    await resting!.call('recordDonation', { date: gave, bloodType: 'WHOLE BLOOD' });
    await own.defer(deferred!);

    const rested = await own.walkIn(resting!.person);
    expect(rested.warning).toEqual({ barrier: 'resting', until: addDays(gave, 90) });
    expect((await own.walkIn(deferred!.person)).warning?.until).toBe('permanent');
    const { id, warning } = await other.walkIn(deferred!.person);
    expect(warning).toEqual({ barrier: 'deferred', until: null });
    expect(
      await codeOf(other.officer.send('confirmCounterWalkIn', { partnerId: other.partnerId, id })),
    ).toBe('MAY_NOT_GIVE');
    const asOwn = { partnerId: own.partnerId, id };
    expect((await own.officer.send('confirmCounterWalkIn', asOwn)).status).toBe(404);

    await admin.call('liftDeferral', { id: (await deferralsOf(deferred!))[0]!.id });
    const given = await other.officer.call('confirmCounterWalkIn', {
      partnerId: other.partnerId,
      id,
    });
    expect(given.status).toBe('donated');
  });

  test('closes with a suspension or the end of the link, and so do its appeals and hours', async () => {
    const { town, officer, partnerId, ask, appeal } = await linkedCentre();
    await officer.call('setCentreDetails', { partnerId, ...HOURS });
    const [booked, coming] = await town.donors(2);
    const [{ rid }, first] = [await ask(), await appeal()];
    const atCounter = await pledge(coming!, rid);
    await pledge(booked!, first);
    const need = async (rid: string) => (await world.settle(), admin.call('getNeed', { rid }));

    await admin.call('suspendPartner', { partnerId });
    expect([(await need(first)).status, (await need(rid)).centre]).toEqual(['cancelled', null]);
    expect(await world.mailsTo(booked!, 'You need not go')).toHaveLength(1);
    expect((await officer.send('getCounter', { partnerId })).status).toBe(403);
    expect((await officer.send('markArrived', atCounter)).status).toBe(403);

    await admin.call('restorePartner', { partnerId });
    expect((await need(rid)).centre?.hours).toMatchObject(HOURS);
    const second = await appeal();
    await admin.call('linkPartner', { partnerId, centreId: null });
    expect([(await need(second)).status, (await need(rid)).centre]).toEqual(['cancelled', null]);
    expect(await codeOf(officer.send('getCounter', { partnerId }))).toBe('NOT_A_CENTRE');
    await expect(appeal()).rejects.toThrow('NOT_A_CENTRE');
    const deferral = { ...atCounter, deferredUntil: 'permanent' };
    expect((await officer.send('markTurnedAway', deferral)).status).toBe(403);
    expect((await need(rid)).coming).toBe(1);
  });
});

describe("a centre's deferral", () => {
  test("reaches no notice, no link's page, no family, no helpline and no webhook", async () => {
    const { town, officer, partnerId } = await linkedCentre();
    const [helpline, donor] = [await partner({ org: 'Test Helpline' }), await town.donor()];
    const hooks = [
      await webhookOf(officer, partnerId),
      await webhookOf(helpline.owner, helpline.partnerId),
    ];
    const form = { hospitalName: CENTRE, pinCode: town.pincode, cityName: town.city };
    const { rid } = await helpline.owner.call(
      'fileRequest',
      requestForm({ ...form, partnerId: helpline.partnerId }),
    );
    const ofCase = { partnerId: helpline.partnerId, rid };
    const { familyLink } = await helpline.owner.call('makeFamilyLink', ofCase);
    const [alert] = await world.mailsTo(donor, `/ATD/${rid}`);
    const token = new URL(alert!.link('/ATD/')).searchParams.get('t');
    const visit = await pledge(donor, rid);
    const until = addMonths(world.clock.today(), 7 * 12);

    const deferral = { ...visit, deferredUntil: until };
    expect((await helpline.owner.send('markTurnedAway', deferral)).status).toBe(403);
    await officer.call('markTurnedAway', deferral);
    await officer.call('markTurnedAway', deferral);
    expect(await deferralsOf(donor)).toMatchObject([{ until, centre: { name: CENTRE } }]);
    expect(await world.mailsTo(donor, 'could not take your blood')).toHaveLength(1);

    const messages = await Promise.all(hooks.map((heard) => heard()));
    for (const heard of messages)
      expect(heard.map(({ data }) => data.status)).toContain('turnedAway');
    const told = JSON.stringify([
      messages,
      world.mail.received.map(({ mail }) => [mail.subject, mail.text]),
      world.catcher.texts,
      await world.visitor.call('getFamilyView', { token: familyLink.split('/').at(-1) }),
      await helpline.owner.call('getRequest', { rid }),
      await helpline.owner.call('getCaseFile', ofCase),
      await helpline.owner.call('listPartnerAuditLog', ofCase),
    ]);
    const itsYear = new RegExp(`\\b${until.slice(0, 4)}\\b`);
    expect(told).not.toMatch(itsYear);
    expect(told).not.toMatch(/\bdefer(red|ral)/i);

    // The link must refuse a yes, and does so as for a wait that the donor gave no end.
    const refusal = { code: 'DEFERRED', eligibleFrom: null };
    const offer = await world.visitor.call('getOffer', { token });
    expect(offer.refusal).toEqual(refusal);
    expect(JSON.stringify(offer)).not.toMatch(itsYear);
    expect(await world.visitor.call('accept', { rid, token })).toMatchObject(refusal);
  });

  test('outlasts removal, a new profile, a join and an erasure, but binds no relative', async () => {
    const { town, ask, defer } = await linkedCentre();
    const old = await world.members.newcomer(town);
    const donor = await (await byNumber(world, town)).completeProfile();
    const id = await defer(donor);

    expect(await codeOf(donor.send('removeDeferral', { id }))).toBe('CENTRE_DEFERRAL');
    await donor.call('endQuiet');
    await donor.completeProfile();
    const contactCode = await world.signInCode(old.email);
    await donor.call('addEmail', { email: old.email, contactCode, join: true });
    const { rid } = await ask();
    expect(await world.wasAlerted(old, rid)).toBe(false);
    expect((await old.call('accept', { rid })).code).toBe('DEFERRED');

    const erase = async (member: Member) => {
      await member.call('eraseMe', { userPass: PASSWORD });
      await world.settle();
    };
    await erase(old);
    const relative = await town.donor({ email: old.email, birthDay: '1970-01-01' });
    expect(await deferralsOf(relative)).toEqual([]);
    await erase(relative);
    const again = await town.donor({ email: old.email, name: 'Another Name' });
    expect(await deferralsOf(again)).toMatchObject([{ id, until: null }]);

    await erase(again);
    const byLink = await world.members.newcomer({ email: old.email });
    const age = ageOn(donor.person.birthDay, world.clock.today());
    const offer = await byLink.call('acceptAsNewcomer', { ...byLink.person, age, rid });
    expect(offer.refusal?.code).toBe('DEFERRED');
  });

  test('is lifted by its own centre or an administrator, or ends on its day', async () => {
    const own = await linkedCentre();
    const { town, officer, partnerId } = own;
    const other = await linkedCentre(town, 'Lakshmi Blood Centre');
    const [first, second, third, nurse] = await town.donors(4);
    await addStaff(officer, partnerId, nurse!);
    const tomorrow = addDays(world.clock.today(), 1);
    const [one, two, nurses] = [
      await own.defer(first!),
      await own.defer(second!),
      await own.defer(nurse!),
    ];
    // A second word on the same visit corrects the first.
    expect(await own.defer(third!)).toBe(await own.defer(third!, tomorrow));
    await expect(own.defer(third!, world.clock.today())).rejects.toThrow('notAfterToday');
    await expect(own.defer(third!, '2199-01-01')).rejects.toThrow('deferralTooLong');
    const listed = await officer.call('listCentreDeferrals', { partnerId, ...third!.person });
    expect(listed.items).toMatchObject([{ name: third!.person.name, until: tomorrow }]);

    const asOther = { partnerId: other.partnerId, id: one };
    expect((await other.officer.call('listCentreDeferrals', asOther)).total).toBe(0);
    expect((await other.officer.send('liftCentreDeferral', asOther)).status).toBe(404);
    expect(await codeOf(nurse!.send('liftCentreDeferral', { partnerId, id: nurses }))).toBe(
      'OWN_DEFERRAL',
    );
    await nurse!.call('liftCentreDeferral', { partnerId, id: one });
    await admin.call('liftDeferral', { id: two });
    await world.pass(DAY);
    const { rid } = await own.ask();
    const alerted = [first, second, third, nurse].map((it) => world.wasAlerted(it!, rid));
    expect(await Promise.all(alerted)).toEqual([true, true, true, false]);
  });

  test('never attaches by a contact alone, and releases a pledge that stands elsewhere', async () => {
    const { town, officer, partnerId, walkIn } = await linkedCentre();
    const member = await town.donor({ name: 'Ramesh Kumar Sharma' });
    const { requester, rid } = await town.request();
    await pledge(member, rid);
    const defer = (id: string) =>
      officer.send('turnAwayCounterWalkIn', { partnerId, id, deferredUntil: 'permanent' });

    const relative = await walkIn({ name: 'Sunita Devi', phone: member.person.phone });
    const unsure = await walkIn({ name: 'R K Sharma', phone: member.person.phone });
    for (const { id } of [relative, unsure]) expect(await codeOf(defer(id))).toBe('NOT_IDENTIFIED');
    await officer.call('turnAwayCounterWalkIn', { partnerId, id: relative.id });
    expect(await member.call('getDonorStatus')).toMatchObject({ deferrals: [], quietUntil: null });

    await officer.call('editCounterWalkIn', { partnerId, id: unsure.id, isMember: true });
    expect((await defer(unsure.id)).body.turnedAway).toBe(true);
    expect((await requester.call('getRequest', { rid })).pledges[0]!.status).toBe('released');
  });
});

describe('a request at the centre', () => {
  test('is told to its staff and its webhook, and its donors come within the hours', async () => {
    const { town, officer, partnerId, ask } = await linkedCentre();
    const details = { partnerId, ...HOURS, phone: '020 2222 3333', directions: 'Gate 2' };
    await officer.call('setCentreDetails', details);
    const [heard, donor] = [await webhookOf(officer, partnerId), await town.donor()];
    const { rid } = await ask({ neededBy: at(16, 1) });

    expect(await heard()).toMatchObject([{ type: 'request.at-centre', data: { rid } }]);
    const [notice] = await world.mailsTo(officer, 'tab=centre');
    expect(notice!.text).not.toContain('Test Patient');
    const atNight = await donor.call('accept', { rid, arriveBy: at(21) });
    expect(atNight.fieldCodes).toEqual({ arriveBy: 'outsideHours' });
    await pledge(donor, rid, { arriveBy: at(16) });
    expect(await world.mailsTo(donor, 'Gate 2')).toHaveLength(1);

    for (const closes of ['13:00', '13:00'])
      await officer.call('setCentreDetails', { ...details, closes });
    expect(await world.mailsTo(donor, 'Gate 2')).toHaveLength(2);
    expect((await donor.call('getDonorStatus')).pledge).toMatchObject({ unconfirmed: true });
  });

  test("holds a helpline's donor to the same hours", async () => {
    const { town, officer, partnerId } = await linkedCentre();
    await officer.call('setCentreDetails', { partnerId, ...HOURS });
    const { owner, ...helpline } = await partner();
    const place = { hospitalName: CENTRE, pinCode: town.pincode, cityName: town.city };
    const form = requestForm({ ...helpline, ...place, neededBy: at(16, 1) });
    const { rid } = await owner.call('fileRequest', form);
    const contact = { name: 'Test Contact', phone: '9811100002', bloodGroup: 'B+', agreed: true };
    await owner.call('addContact', { ...helpline, ...contact });
    const { id } = (await owner.call('getCallList', { rid })).items[0]!;

    const comingAt = (hour: number) =>
      owner.send('recordCallOutcome', { rid, id, outcome: 'coming', arriveBy: at(hour) });
    expect((await comingAt(21)).body.fieldCodes).toEqual({ arriveBy: 'outsideHours' });
    await comingAt(16);
    expect((await owner.call('getRequest', { rid })).pledges).toMatchObject([{ arriveBy: at(16) }]);
  });

  test('can be claimed when it names the centre loosely, and its family is told once', async () => {
    const { town, officer, partnerId, counter } = await linkedCentre();
    const [far, donor] = [await linkedCentre(), await town.donor()];
    const { requester, rid } = await town.request({ hospitalName: 'Janta hosp near bus stand' });
    await pledge(donor, rid);
    expect((await officer.send('getRequest', { rid })).status).toBe(403);
    const claimable = await officer.call('listClaimableRequests', { partnerId });
    expect(claimable.items).toMatchObject([{ rid }]);
    expect(JSON.stringify(claimable)).not.toContain('Test Patient');
    expect(await codeOf(far.officer.send('claimRequest', { partnerId: far.partnerId, rid }))).toBe(
      'NOT_CLAIMABLE',
    );

    await officer.call('claimRequest', { partnerId, rid });
    await officer.call('claimRequest', { partnerId, rid });
    // The family's form sends the hospital back as it was typed.
    await requester.call('amendRequest', { rid, hospitalName: 'Janta hosp near bus stand' });
    expect((await counter()).items).toMatchObject([{ rid }]);
    expect(await world.mailsTo(requester, CENTRE)).toHaveLength(1);

    await officer.call('disclaimRequest', { partnerId, rid });
    expect((await counter()).items).toEqual([]);
    expect((await officer.send('getRequest', { rid })).status).toBe(403);
  });
});

describe('an appeal', () => {
  test("is no patient's request in any list, report, RapidPass or mail", async () => {
    const { town, officer, partnerId, appeal } = await linkedCentre();
    const [donor, other] = await town.donors(2);
    const otherGroup = await town.donor({ bloodGroup: 'O-' });
    const seenByAdmin = async () => [
      await admin.call('getFigures'),
      (await admin.call('getSiteReport')).requests,
      (await admin.call('listAllRequests', { show: 'open' })).total,
      (await admin.call('listAllRequests', { show: 'ended' })).total,
      (await world.mailsTo(admin)).length,
      (await world.mailsTo(officer)).length,
    ];
    const before = await seenByAdmin();
    const rid = await appeal({ bloodUnit: 1 });
    await expect(appeal({ bloodType: 'PRBC' })).rejects.toThrow('APPEAL_OPEN');

    expect(await world.wasAlerted(donor!, rid)).toBe(true);
    expect(await world.wasAlerted(otherGroup, rid)).toBe(false);
    expect(await seenByAdmin()).toEqual(before);
    expect((await other!.call('listNearbyAppeals')).items).toMatchObject([{ rid, shelf: true }]);
    expect((await other!.call('listNearbyNeeds')).total).toBe(0);
    for (const list of ['listCases', 'listCentreRequests', 'listRequests'] as const)
      expect((await officer.call(list, { partnerId })).total).toBe(0);
    expect((await officer.call('getReport', { partnerId })).requests).toBe(0);
    const pass = { veerName: 'Test Veer', veerEmail: other!.email, bloodGroup: 'B+' };
    const place = { hospitalName: CENTRE, pinCode: town.pincode, cityName: town.city };
    const applied = await other!.call('applyForRapidPass', { ...pass, ...place }, await jpegFile());
    expect(applied.code).toBe('NO_REQUEST');
    for (const call of ['amendRequest', 'getCallList', 'makeFamilyLink'] as const)
      expect(await codeOf(officer.send(call, { partnerId, rid, bloodUnit: 2 }))).toBe('NO_PATIENT');

    const { vid } = await officer.call('confirmDonation', await pledge(donor!, rid));
    expect(await seenByAdmin()).toEqual(before);
    expect((await officer.call('listAppeals', { partnerId })).items).toMatchObject([
      { status: 'fulfilled', unitsGiven: 1 },
    ]);
    expect((await donor!.call('listMyDonations')).items).toMatchObject([{ vid }]);
    const mails = await world.mailsTo(donor!);
    expect(mails.map(({ subject }) => subject)).toContain(
      `${CENTRE} has the donors that it asked for`,
    );
    expect(JSON.stringify(mails.map(({ subject, text }) => [subject, text]))).not.toMatch(
      /patient|family/i,
    );
  });

  test('gives way to a patient, who can still ask its donors and takes their yes', async () => {
    const { town, appeal, counter } = await linkedCentre();
    const [booked, declined] = await town.donors(2);
    const appealId = await appeal();
    await pledge(booked!, appealId);
    await declined!.call('decline', { rid: appealId });

    const { rid } = await town.request({ bloodUnit: 3 });
    expect(await world.wasAlerted(booked!, rid)).toBe(true);
    expect(await world.wasAlerted(declined!, rid)).toBe(true);
    await pledge(booked!, rid);
    expect((await counter()).items).toEqual([]);
    expect(await world.mailsTo(booked!, 'a more urgent need')).toHaveLength(1);
    expect((await booked!.call('accept', { rid: appealId })).code).toBe('PLEDGED_ELSEWHERE');

    // The patient still lacks donors and has nobody left to ask, so a newcomer is theirs alone.
    const newcomer = await town.donor();
    await world.pass(6 * HOUR);
    expect(await world.wasAlerted(newcomer, rid)).toBe(true);
    expect(await world.wasAlerted(newcomer, appealId)).toBe(false);
  });

  test('asks nobody for a month after a patient nearby went without', async () => {
    const { town, appeal } = await linkedCentre();
    await town.request();
    await world.pass(4 * DAY);
    const donor = await town.donor();
    expect(await world.wasAlerted(donor, await appeal())).toBe(false);
    await world.pass(28 * DAY);
    await admin.signIn();
    expect(await world.wasAlerted(donor, await appeal())).toBe(true);
  });

  test("never takes a donor's last alert of the week", async () => {
    const { town, appeal } = await linkedCentre();
    const donor = await town.donor();
    const alerted = [];
    for (const bloodType of ['WHOLE BLOOD', 'SDP', 'FFP'])
      alerted.push(await world.wasAlerted(donor, await appeal({ bloodType })));
    alerted.push(await world.wasAlerted(donor, (await town.request()).rid));
    expect(alerted).toEqual([true, true, false, true]);
  });

  test('spreads its donors over the hours, and ends with its last day', async () => {
    const { town, officer, partnerId, appeal, counter } = await linkedCentre();
    await officer.call('setCentreDetails', { partnerId, opens: '12:00', closes: '15:00' });
    const [late, ...donors] = await town.donors(4);
    await expect(appeal({ neededBy: at(11.5) })).rejects.toThrow('closedUntilThen');
    const rid = await appeal({ neededBy: at(15) });
    for (const donor of donors) await pledge(donor, rid);
    expect((await counter()).items.map(({ arriveBy }) => arriveBy)).toEqual(
      [12, 13, 14].map((hour) => at(hour)),
    );
    const earlier = await officer.send('amendAppeal', { partnerId, rid, neededBy: at(14) });
    expect(earlier.body.fieldCodes).toEqual({ neededBy: 'onlyLater' });

    await world.pass(4 * HOUR);
    expect((await late!.call('accept', { rid })).code).toBe('REQUEST_ENDED');
    await world.pass(4 * HOUR);
    expect((await late!.call('getNeed', { rid })).status).toBe('expired');
  });
});
