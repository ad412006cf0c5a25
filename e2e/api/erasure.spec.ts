import { describe, expect, test } from '@jest/globals';
import { KEPT_AFTER_END, REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { addDays } from '@veersetu/domain/time/days';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { Client } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { countFiles, tracesOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const world = useWorld({}, { signUpByMail: true });

async function erase(member: Member) {
  await member.call('eraseMe', { userPass: PASSWORD });
  await world.settle();
}

describe('a member who has used every part of the product', () => {
  test('can export it all, and after erasure is in no collection, file or Redis key', async () => {
    const town = world.town();
    const admin = await world.administrator();
    const member = await town.donor({ name: 'Zarina Quillfeather', phone: '9876501234' });
    const { name, phone, email, userName } = member.person;
    const place = { pinCode: town.pincode, cityName: town.city };

    await member.call('updateProfile', { userDecs: `I am ${name}` }, await jpegFile());
    const { requester, rid } = await town.request({ bloodUnit: 2 });
    const pass = { veerName: name, veerEmail: email, bloodGroup: 'B+', ...place };
    await world.visitor.call(
      'applyForRapidPass',
      { ...pass, hospitalName: 'Test Hospital' },
      await jpegFile(),
    );
    await member.call('accept', { rid });
    const id = (await requester.call('getRequest', { rid })).pledges[0]!.id;
    const { vid } = await requester.call('confirmDonation', { rid, id });
    const ownRid = await member.requestBlood({ patientName: name, phoneNumber: phone });
    await world.visitor.call('contactTeam', {
      fn: 'Zarina',
      ln: 'Quillfeather',
      pn: phone,
      ea: email,
    });

    const organizer = await town.donor();
    const campId = await approvedCampaign(organizer, admin, { campDate: world.clock.today() });
    const visit = await organizer.call('addWalkIn', { campId, name, phone, email });
    await organizer.call('confirmCampDonation', { despiteWarning: true, campId, id: visit.id });
    const campDate = addDays(world.clock.today(), 5);
    const ownCamp = await approvedCampaign(member, admin, {
      campDate,
      orgerName: name,
      orgerPhn: phone,
    });
    const { partnerId } = await approvedPartner(member, admin, { orgMail: email });
    await world.settle();
    const { key } = await member.call('createApiKey', { partnerId, label: name });
    for (const it of [vid, visit.id]) await world.mail.waitFor(email, `/DCC/${it}`);
    await world.settle();

    const exported = await member.call('exportMyData');
    expect(exported).toMatchObject({
      account: { email },
      profile: { name, phone },
      photos: [{ base64: expect.any(String) }],
      requests: [{ rid: ownRid, patient: { name } }],
      pledges: [{ rid, contact: { phone } }],
      donations: [{ donorName: name }, { donorName: name }],
      documents: [{ base64: expect.any(String) }, { base64: expect.any(String) }],
      applications: [{}, {}],
      campVisits: [{ campId }],
      messages: [{ email }],
    });
    expect(JSON.stringify(exported)).not.toMatch(/sealed1\.|argon2|Test Patient/);
    expect(JSON.stringify(await requester.call('exportMyData'))).not.toContain(phone);

    const identifying = ['Quillfeather', phone, email, userName];
    expect(await tracesOf(world, identifying)).toEqual(
      expect.arrayContaining([
        ...['auth.accounts', 'auth.apiKeys', 'veer.profiles', 'notify.messages'],
        ...['request.requests', 'request.donations'],
        ...['partner.applications', 'partner.attendees', 'partner.camps'],
      ]),
    );
    const files = () =>
      Promise.all(['veer', 'request', 'certificate'].map((it) => countFiles(world, it)));
    expect(await files()).toEqual([1, 3, 2]);

    await erase(member);

    expect(await tracesOf(world, identifying)).toEqual([]);
    // A photo or a PDF cannot be searched as text. The one file left is the other family's form.
    expect(await files()).toEqual([0, 1, 0]);
    expect(await world.visitor.call('login', { userName, userPass: PASSWORD })).toMatchObject({
      code: 'WRONG_CREDENTIALS',
    });
    expect((await member.send('getMyAccount')).status).toBe(401);
    expect((await new Client(world.system.url, key).send('listRequests')).status).toBe(401);

    expect(await requester.call('getRequest', { rid })).toMatchObject({
      unitsGiven: 1,
      pledges: [{ name: REMOVED_NAME, phone: null, status: 'donated' }],
    });
    expect(await admin.call('getRequest', { rid: ownRid })).toMatchObject({
      status: 'cancelled',
      forgotten: true,
    });
    expect(
      (await admin.send('addNeed', { rid: ownRid, bloodType: 'SDP', bloodUnit: 1 })).body.code,
    ).toBe('REQUEST_ENDED');
    expect(await world.visitor.call('verifyDonor', { vid })).toMatchObject({
      code: 'CERTIFICATE_UNKNOWN',
    });
    expect((await organizer.call('listAttendees', { campId })).items).toMatchObject([
      { name: REMOVED_NAME, status: 'donated' },
    ]);
    expect(await world.visitor.call('getCamp', { campId: ownCamp })).toMatchObject({
      status: 'cancelled',
    });
    expect((await admin.call('listIssuedDonations')).items).toMatchObject([
      { donor: null },
      { donor: null },
    ]);
    await admin.call('listAuditLog');
    expect((await admin.call('listDeadEvents')).total).toBe(0);
  }, 120_000);
});

describe('erasure', () => {
  test("frees a live pledge for the standby, and stands down the donors of one's own request", async () => {
    const town = world.town();
    const [first, standby] = await town.donors(2);
    const { requester, rid } = await town.request();
    for (const donor of [first!, standby!]) await donor.call('accept', { rid });

    await erase(first!);
    expect((await requester.call('getRequest', { rid })).pledges).toMatchObject([
      { status: 'withdrawn', confirmable: false },
      { status: 'pledged', standby: false },
    ]);

    await erase(requester);
    expect(await world.mailsTo(standby!, 'you need not travel')).toHaveLength(1);
    const next = await town.request();
    expect(await standby!.call('accept', { rid: next.rid })).toMatchObject({ code: 'OPEN' });
  });

  test('needs the password, and allows few guesses at it', async () => {
    const member = await world.members.newcomer();
    expect((await member.send('eraseMe')).body.fieldCodes).toEqual({ userPass: 'required' });
    const guesses = await Promise.all(
      Array.from({ length: 6 }, () => member.send('eraseMe', { userPass: 'a guess' })),
    );

    expect(guesses.map(({ status }) => status).sort()).toEqual([403, 403, 403, 403, 403, 429]);
    expect((await member.send('getMyAccount')).status).toBe(200);
  });

  test('takes a mailed code from a member with no password, who may join afresh', async () => {
    const email = 'by.code@example.org';
    const signIn = async () =>
      world.visitor.call('signInWithCode', { email, code: await world.signInCode(email) });
    const member = new Client(world.system.url, (await signIn()).cookie);

    expect((await member.send('eraseMe', { code: '0' })).status).toBe(400);
    await member.call('eraseMe', { code: await world.signInCode(email) });
    await world.settle();
    expect(await tracesOf(world, [email])).toEqual([]);
    expect(await signIn()).toMatchObject({ isNew: true });
  });

  test('runs again later, for what a call under way stored behind it', async () => {
    const member = await world.members.donor();
    const profiles = world.database('veer').collection('profiles');
    const profile = await profiles.findOne({ name: member.person.name });
    await erase(member);
    await profiles.insertOne(profile!);

    await world.pass(HOUR);
    expect(await tracesOf(world, [member.person.phone])).toEqual([]);
  });
});

describe('retention', () => {
  test('deletes the patient and the form 90 days after the end, and a shared form with its last need', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { requester, rid } = await town.request({ patientName: 'Ishaan Larkspur' });
    await donor.call('accept', { rid });
    const added = await requester.call('addNeed', {
      rid,
      bloodType: 'SDP',
      bloodUnit: 1,
      neededBy: world.clock.in(5 * DAY),
    });
    await requester.call('cancelRequest', { rid });
    const requests = world
      .database('request')
      .collection<{ _id: string; formId: string }>('requests');
    const { formId: filename } = (await requests.findOne({ _id: rid }))!;
    const forms = () =>
      world.database('request').collection('fs.files').countDocuments({ filename });
    const read = async (it: string) => (await requester.signIn()).call('getRequest', { rid: it });

    await world.pass(KEPT_AFTER_END - HOUR);
    expect(await read(rid)).toMatchObject({ forgotten: false, patientName: 'Ishaan Larkspur' });

    await world.pass(2 * HOUR);
    expect(await read(rid)).toMatchObject({
      forgotten: true,
      phoneNumber: '',
      pledges: [{ name: REMOVED_NAME, phone: null }],
    });
    expect(await read(added.rid)).toMatchObject({ forgotten: false });
    expect(await forms()).toBe(1);

    await world.pass(10 * DAY);
    expect(await forms()).toBe(0);
    expect(await tracesOf(world, ['Larkspur'])).toEqual([]);
  });
});
