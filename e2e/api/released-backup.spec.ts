import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { DAY, elapsed, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { Client, expectCode } from '@veersetu/testing/client';
import { textFile } from '@veersetu/testing/files';
import { testSettings } from '@veersetu/testing/settings';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { TOTP } from 'otpauth';
import { veersetu } from '../releases/cli.js';
import { startReceiver } from './support/receiver.js';
import { useWorld } from './support/world.js';

// What e2e/releases/story.ts left in the first release. The tests run in order, as time passes.
const story = JSON.parse(
  readFileSync(new URL('../releases/v1/story.json', import.meta.url), 'utf8'),
);
const { requests, ids, tokens, password } = story;

const settings = { NAMESPACE: testSettings().NAMESPACE, ...story.keys };
let sms: Awaited<ReturnType<typeof startReceiver>>;

beforeAll(async () => {
  const DATA_DIR = await scratchFolder();
  const env = { ...testSettings(), ...settings, DATA_DIR };
  await veersetu(env, 'restore', 'e2e/releases/v1/data.backup');
  await removeFolder(DATA_DIR);
  sms = await startReceiver();
  const provider = { url: `http://127.0.0.1:${sms.port}/`, body: { to: '{{phone}}' } };
  settings.SMS_PROVIDER = JSON.stringify(provider);
  world.clock.advance(elapsed(world.clock.now(), new Date(story.now)));
}, 120_000);
const world = useWorld(settings);
afterAll(() => sms.close());

/** A member, in the session that the backup holds. */
const as = (name: string) => new Client(world.system.url, story.members[name].session);
const mailsTo = (name: string, text = '') => world.mailsTo({ email: `${name}@example.org` }, text);
const login = (userName: string, given = {}) =>
  world.visitor.send('login', { userName, userPass: password, ...given });

describe('accounts', () => {
  test('sessions, passwords and the second factor still let people in', async () => {
    expect(await as('moved').call('getMyAccount')).toMatchObject({
      uid: story.members.moved.uid,
      email: 'moved.here@example.org',
    });
    expect((await login('family')).body.code).toBe('ACCESS_GRANTED');
    expect((await login('guarded')).body).not.toHaveProperty('cookie');
    await world.pass(MINUTE);
    const timestamp = Number(world.clock.now());
    const totp = new TOTP({ secret: tokens.totpSecret }).generate({ timestamp });
    expect((await login('guarded', { totp })).body).toHaveProperty('cookie');
    expect((await login('erased')).body.code).toBe('WRONG_CREDENTIALS');
  });

  test('a mailed reset link and a mailed code work, once', async () => {
    const userPass = 'another long phrase';
    const reset = { cookie: tokens.reset, userPass, crfUserPass: userPass };
    expectCode(await world.visitor.call('setPassword', reset), 'CHANGED');
    expect((await login('alone', { userPass })).body.code).toBe('ACCESS_GRANTED');
    expect((await world.visitor.send('setPassword', reset)).body.code).toBe('LINK_EXPIRED');

    const code = { email: 'carer@example.org', code: tokens.signInCode };
    expect((await world.visitor.call('signInWithCode', code)).key).toBe(story.members.carer.uid);
  });

  test('a profile keeps its sealed phone, its photo, its preferences and its history', async () => {
    const { details } = expectCode(await as('giver').call('getProfile'), 'FOUND');
    expect(details).toMatchObject({ UserName: 'Generated giver', UserPincode: '411001' });
    expect(details.UserPhone).toMatch(/^90000000\d\d$/);
    const photo = await fetch(
      new URL(new URL(details.UserProfile, 'http://a').pathname, world.system.url),
    );
    expect(photo.headers.get('content-type')).toBe('image/jpeg');
    expect(await as('giver').call('getPreferences')).toMatchObject({ maxDistanceKm: 12 });
    expect((await as('giver').call('getDonorStatus')).deferrals).toHaveLength(1);
    expect((await as('giver').call('listMyDonations')).items).toMatchObject([
      { status: 'confirmed', vid: ids.vid },
      { status: 'selfRecorded' },
    ]);
  });

  test('unsent mail and unpublished events go out, and sent mail does not go again', async () => {
    await world.pass(MINUTE);
    expect(await mailsTo('unmailed', '/reset/')).toHaveLength(1);
    expect(await mailsTo('unannounced', '/reset/')).toHaveLength(1);
    expect(await mailsTo('family', 'Generated last')).toHaveLength(1);
    expect((await mailsTo('walkin'))[0]?.attachments).toHaveLength(1);
    expect(await mailsTo('family', 'Generated prompt')).toEqual([]);
    expect(await mailsTo('giver')).toEqual([]);
  });

  test('an address that bounced is still not mailed', async () => {
    await world.visitor.call('requestSignInCode', { email: 'bounced@example.org' });
    expect(await mailsTo('bounced')).toEqual([]);
  });

  test('a new file knows the people invited before, and members by their stored phones', async () => {
    const { details } = expectCode(await as('giver').call('getProfile'), 'FOUND');
    await world.settle();
    const table = textFile(
      `Name,Phone\nGenerated Phone Only,9100000003\ngiver generated,${details.UserPhone}`,
      'a.csv',
    );
    expect(await as('admin').call('importDonors', { dryRun: true }, table)).toMatchObject({
      byLink: 0,
      invitedBefore: 1,
      members: 1,
    });
  });

  test('invitations can be accepted, by mail and by phone alone', async () => {
    const accept = async (client: Client, token: string) => {
      const details = await world.visitor.call('getInvitation', { token });
      return client.call('acceptInvitation', { ...details, token, consent: true });
    };
    const { session } = await accept(world.visitor, tokens.invitationByMail);
    expect(await new Client(world.system.url, session!.cookie).call('getProfile')).toMatchObject({
      details: { UserName: 'Generated Invited', UserPhone: '9100000002' },
    });

    const newcomer = await world.members.newcomer();
    await accept(newcomer, tokens.invitationByPhone);
    expect(await newcomer.call('getProfile')).toMatchObject({
      details: { UserName: 'Generated Phone Only', UserPhone: '9100000003' },
    });
  });
});

describe('requests', () => {
  test('both needs of a patient are there, with their pledges and their form', async () => {
    const first = await as('family').call('getRequest', { rid: requests.first });
    expect(first).toMatchObject({
      status: 'open',
      patientName: 'Generated Patient One',
      hospitalName: 'Second Hospital',
      phoneNumber: '8100000002',
      bloodGroup: 'A+',
      units: 3,
      pledges: [
        { name: 'Generated prompt', status: 'pledged', phone: expect.stringMatching(/^9/) },
        { name: 'Generated late', status: 'pledged', phone: null },
        { name: 'Generated last', status: 'pledged' },
      ],
    });
    expect(elapsed(new Date(first.neededBy), new Date(first.pledges[1]!.arriveBy))).toBeGreaterThan(
      5 * HOUR,
    );
    // The release amended one need and left the other as it was.
    expect(await as('family').call('getRequest', { rid: requests.second })).toMatchObject({
      bloodType: 'SDP',
      hospitalName: 'First Hospital',
      phoneNumber: '8100000001',
      bloodGroup: 'B+',
      pledges: [{ name: 'Generated platelets', status: 'pledged' }],
    });
    const form = await as('admin').send('getRequestForm', { rid: requests.second });
    expect(form.headers.get('content-type')).toBe('image/jpeg');
  });

  test('a pledge for after the deadline is now late, and needs that drifted apart are pointed out', async () => {
    await world.settle();
    const { pledges } = await as('family').call('getRequest', { rid: requests.first });
    expect(pledges.map(({ late }) => late)).toEqual([false, true, false]);
    expect((await as('family').call('getCase', { rid: requests.second })).differ).toBe(true);

    // An amendment of the outdated need must not spread its old details.
    await as('family').call('amendRequest', { rid: requests.second, bloodUnit: 2 });
    expect((await as('family').call('getRequest', { rid: requests.first })).phoneNumber).toBe(
      '8100000002',
    );
  });

  test('a pledge shows its donor the patient, and can be confirmed', async () => {
    const rid = requests.first;
    expect((await as('prompt').call('getDonorStatus')).pledge).toMatchObject({
      rid,
      details: { cn: '8100000002' },
    });
    const { id } = (await as('family').call('getRequest', { rid })).pledges[0]!;
    const { vid } = await as('family').call('confirmDonation', { rid, id });
    expect((await as('prompt').call('listMyDonations')).items).toMatchObject([{ vid }]);
  });

  test('a stored donor is alerted to a new request, by mail and by SMS', async () => {
    expect(await as('texted').call('getChannels')).toMatchObject({
      sms: true,
      pushDevices: [{ id: expect.any(String) }],
      pushKey: story.pushKey,
    });
    const requester = await world.members.newcomer();
    // Only an urgent alert takes every channel at once.
    const neededBy = world.clock.in(5 * HOUR);
    const rid = await requester.requestBlood({ bloodUnit: 5, patientDOB: '2000-01-01', neededBy });
    expect(await mailsTo('texted', `/ATD/${rid}`)).toHaveLength(1);
    const { details } = expectCode(await as('texted').call('getProfile'), 'FOUND');
    expect(sms.received.filter(({ body }) => body.includes(details.UserPhone))).not.toEqual([]);
  });

  test("an old alert's links decline and unsubscribe", async () => {
    const decline = { rid: requests.first, token: tokens.decline };
    expectCode(await world.visitor.call('decline', decline), 'DECLINED');
    expect((await as('texted').call('getDonorStatus')).quietUntil).not.toBeNull();
    await world.visitor.call('unsubscribe', { token: tokens.unsubscribe });
    expect((await as('texted').call('getPreferences')).alertsOn).toBe(false);
  });

  test('a RapidPass can be claimed', async () => {
    const [pass] = (await as('texted').call('listMyRapidPasses')).items;
    expect((await as('texted').call('claimRapidPass', { id: pass!.id })).claimed).toBe(true);
  });

  test('a held member stays held until an administrator decides', async () => {
    const { uid } = story.members.held;
    expect(await as('held').call('getMyStanding')).toMatchObject({ held: true });
    expect((await as('admin').call('listReviews')).items).toMatchObject([
      { uid, reports: [{ reason: 'money' }, { reason: 'money' }] },
    ]);
    await as('admin').call('decideReview', { uid, verdict: 'released' });
    expect(await as('held').call('getMyStanding')).toMatchObject({ held: false });
  });

  test("the console's flags, messages and audit trail are there", async () => {
    expect((await as('admin').call('listSamePatient')).total).toBe(1);
    expect((await as('admin').call('listMessages')).items).toMatchObject([
      { text: 'A question', phone: '9100000004' },
      { text: 'Hello' },
    ]);
    const { items } = await as('admin').call('listAuditLog', { limit: 100 });
    expect(items).toContainEqual(expect.objectContaining({ action: 'partner.linked' }));
  });

  test('a certificate downloads, and verifies', async () => {
    const { bytes } = await as('giver').send('downloadCertificate', { vid: ids.vid });
    expect(bytes.subarray(0, 5).toString()).toBe('%PDF-');
    expect(await world.visitor.call('verifyDonor', { vid: ids.vid })).toMatchObject({
      details: { UserName: 'Generated giver', UserDN: 1 },
    });
    expectCode(await world.visitor.call('verifyDonor', { vid: ids.walkInVid }), 'FOUND');
  });
});

describe('partners', () => {
  const { partnerId, centreId, campId } = ids;

  test('the stored centres stay, and a partner still reads the requests at its own', async () => {
    const centres = await world.visitor.call('listCentres', { pinCode: '411001' });
    expect(centres).toMatchObject({ total: 3, source: 'imported', dataDate: '2060-03-01' });
    expect(centres.items[0]).toMatchObject({ id: centreId });
    expect((await as('admin').call('listPartners')).items).toMatchObject([{ partnerId, centreId }]);
    expect((await as('owner').call('listCentreRequests', { partnerId })).items).toMatchObject([
      { rid: requests.filed },
    ]);
    expectCode(await world.visitor.call('verifyOrganization', { vid: ids.partnerVid }), 'FOUND');
  });

  test('an API key works, and a repeated filing answers the first request', async () => {
    const ward = new Client(world.system.url, tokens.apiKey);
    const again = ward.with({ 'Idempotency-Key': 'first-filing' });
    expect((await again.call('fileRequest', story.filing)).rid).toBe(requests.filed);
    expect((await ward.call('listRequests')).items).toMatchObject([{ reference: 'IP-1' }]);
    expect((await as('owner').call('listWebhooks', { partnerId })).total).toBe(1);
  });

  test("a camp's desk goes on with its walk-ins", async () => {
    const { items } = await as('volunteer').call('listAttendees', { campId, q: 'Walk-in' });
    expect(items).toHaveLength(2);
    const { id } = items.find(({ vid }) => vid === null)!;
    expect(items).toMatchObject([
      { member: 'no', editable: true },
      { member: 'no', editable: true },
    ]);
    expect(await as('owner').call('confirmCampDonation', { campId, id })).toMatchObject({
      name: 'Generated Walk-in Two',
      vid: expect.any(String),
    });
  });
});

describe('later', () => {
  test('pledges lapse, requests expire, and the care circle asks its member', async () => {
    await world.pass(8 * DAY);
    const { status, pledges } = await as('family').call('getRequest', { rid: requests.first });
    expect(status).toBe('expired');
    expect(pledges.map((it) => it.status)).toEqual(['donated', 'lapsed', 'lapsed']);

    const circle = await as('carer').call('getCircle', { circleId: ids.circleId });
    expect(circle).toMatchObject({
      patientName: 'Generated Patient Four',
      members: [{ name: 'Generated regular' }],
    });
    expect(await mailsTo('regular', `/ATD/${circle.calendar[0]!.rid}`)).not.toEqual([]);
  });

  test('a member can take their data and be erased', async () => {
    const exported = JSON.stringify(await as('giver').call('exportMyData'));
    for (const part of ['Generated giver', ids.vid]) expect(exported).toContain(part);
    await as('giver').call('eraseMe', { userPass: password });
    await world.settle();
    const card = await world.visitor.call('verifyDonor', { vid: ids.vid });
    expect(JSON.stringify(card)).not.toContain('Generated giver');
  });
});
