import { createHmac } from 'node:crypto';
import { addDays } from '@veersetu/domain/time/days';
import { DAY, HOUR } from '@veersetu/domain/time/durations';
import { approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { Client, expectCode } from '@veersetu/testing/client';
import type { TestClock } from '@veersetu/testing/clock';
import { jpegFile, textFile } from '@veersetu/testing/files';
import type { Mailbox } from '@veersetu/testing/mailbox';
import { Member, Members, PASSWORD, requestForm, somePerson } from '@veersetu/testing/members';
import { TOTP } from 'otpauth';
import { startPushBrowser } from '../api/support/push-browser.js';

export interface Stage {
  url: string;
  clock: TestClock;
  mail: Mailbox;
  webhookUrl: string;
  bounceSecret: string;
  veersetu(...words: string[]): Promise<unknown>;
  settle(): Promise<void>;
  /** From the moment that this many certificates are owed, events stay in their outboxes. */
  stopEventsAt(certificates: number): Promise<void>;
}

const BENGALURU = { pincode: '560001', city: 'Bengaluru' };
const CHENNAI = { pincode: '600002', city: 'Chennai' };
const PUNE = { pincode: '411001', city: 'Pune' };
const JAIPUR = { pincode: '302001', city: 'Jaipur' };
const DELHI = { pincode: '110001', city: 'Delhi' };

export const CENTRES = `name,category,address,city,state,pincode,phone
Generated Pune Blood Centre,Government,1 Test Road,Pune,Maharashtra,411001,000 0000 0001
Generated Bengaluru Blood Centre,Charity,2 Test Road,Bengaluru,Karnataka,560001,000 0000 0002
Generated Chennai Blood Centre,Private,3 Test Road,Chennai,Tamil Nadu,600002,000 0000 0003`;

/** Leaves one of everything in a new system, and answers the ids and tokens that a test needs. */
export async function playStory(stage: Stage) {
  const { url, clock, mail, settle } = stage;
  const visitor = new Client(url);
  const members = new Members(url, mail);
  const inYears = (years: number) => addDays(clock.today(), Math.round(years * 365.25));
  const people: Record<string, Member> = {};

  async function member(userName: string, town: object, bloodGroup = 'B+') {
    const person = { userName, name: `Generated ${userName}`, birthDay: inYears(-30), bloodGroup };
    people[userName] = await members.donor({ ...person, ...town });
    await settle();
    return people[userName];
  }
  async function administrator(userName: string) {
    const made = new Member(url, somePerson({ userName }));
    await stage.veersetu('admin', 'add', userName, made.email);
    return (people[userName] = await made.followWelcome(mail));
  }
  const patient = (name: string, phoneNumber: string) => ({
    patientName: `Generated Patient ${name}`,
    patientDOB: inYears(-60),
    phoneNumber,
  });
  async function pledge(donor: Member, manager: Client, rid: string, given = {}) {
    expectCode(await donor.call('accept', { rid, ...given }), 'OPEN');
    return { rid, id: (await manager.call('getRequest', { rid })).pledges.at(-1)!.id };
  }
  const tokenMailed = async (email: string, part: string, nth = 1) =>
    (await mail.waitFor(email, part, nth)).tokenAfter(part);

  const admin = await administrator('admin');
  const guarded = await administrator('guarded');
  const { secret: totpSecret } = await guarded.call('beginSecondFactor', { userPass: PASSWORD });
  const totp = new TOTP({ secret: totpSecret }).generate({ timestamp: Number(clock.now()) });
  await guarded.call('confirmSecondFactor', { totp });

  // Two needs of one patient, of which only the first is amended.
  const family = await member('family', BENGALURU);
  const texted = await member('texted', BENGALURU);
  await texted.call('updateChannels', { sms: true });
  await texted.call('addPushDevice', (await startPushBrowser()).subscription);
  const first = await family.requestBlood({
    ...patient('One', '8100000001'),
    bloodUnit: 3,
    hospitalName: 'First Hospital',
    neededBy: clock.in(DAY),
  });
  const alert = await mail.waitFor(texted.email, `/ATD/${first}`);
  const added = await family.call('addNeed', { rid: first, bloodType: 'SDP', bloodUnit: 1 });
  await family.call('amendRequest', {
    rid: first,
    hospitalName: 'Second Hospital',
    phoneNumber: '8100000002',
    bloodGroup: 'A+',
  });
  await pledge(await member('prompt', BENGALURU, 'A+'), family, first);
  const late = await member('late', BENGALURU, 'A+');
  await pledge(late, family, first, { arriveBy: clock.in(DAY + 6 * HOUR), hidePhone: true });
  await pledge(await member('platelets', BENGALURU), family, added.rid);
  const last = await member('last', BENGALURU, 'A+');
  const rapidPass = { veerName: 'Generated texted', veerEmail: texted.email, bloodGroup: 'A+' };
  const there = { pinCode: '560001', cityName: 'Bengaluru', hospitalName: 'Second Hospital' };
  const report = await jpegFile();
  expectCode(
    await visitor.call('applyForRapidPass', { ...rapidPass, ...there }, report),
    'APPLIED',
  );

  // Two members ask for one patient, and both report the same donor.
  const held = await member('held', CHENNAI);
  for (const name of ['reporter1', 'reporter2']) {
    const reporter = await member(name, CHENNAI, 'AB+');
    const rid = await reporter.requestBlood(patient('Two', '8100000003'));
    const pledged = await pledge(held, reporter, rid);
    await reporter.call('reportDonor', { ...pledged, reason: 'money' });
    await held.call('decline', { rid });
  }

  // A partner that is linked to a centre files a request, and confirms a donation.
  const owner = await member('owner', PUNE, 'AB+');
  const { partnerId, vid: partnerVid } = await approvedPartner(owner, admin);
  const [centre] = (await visitor.call('listCentres', { pinCode: PUNE.pincode })).items;
  await admin.call('linkPartner', { partnerId, centreId: centre!.id });
  await settle();
  const { key: apiKey } = await owner.call('createApiKey', { partnerId, label: 'Ward system' });
  await owner.call('createWebhook', { partnerId, url: stage.webhookUrl });
  const ward = new Client(url, apiKey).with({ 'Idempotency-Key': 'first-filing' });
  const filing = requestForm({
    ...patient('Three', '8100000004'),
    hospitalName: centre!.name,
    pinCode: PUNE.pincode,
    cityName: PUNE.city,
    reference: 'IP-1',
  });
  const filed = await ward.call('fileRequest', filing);
  const giver = await member('giver', PUNE);
  expectCode(await giver.call('updateProfile', {}, await jpegFile()), 'SAVED');
  await giver.call('updatePreferences', { cardShowsPhoto: true, maxDistanceKm: 12 });
  await giver.call('recordDonation', { date: inYears(-1), bloodType: 'WHOLE BLOOD' });
  const { vid } = await ward.call('confirmDonation', await pledge(giver, ward, filed.rid));
  await giver.call('addDeferral', { until: inYears(1) });
  await giver.call('giveConsent');
  await settle();

  // A camp on the day, with a volunteer, a member who is coming and two walk-ins.
  const camp = { pin: PUNE.pincode, city: PUNE.city, campDate: clock.today() };
  const campId = await approvedCampaign(owner, admin, camp);
  const volunteer = await member('volunteer', PUNE, 'AB+');
  await approvedCampaign(volunteer, admin, { ...camp, orgerType: 'VOLUNTEER' });
  await volunteer.call('joinCamp', { campId });
  await volunteer.call('attendCamp', { campId });
  await approvedCampaign(owner, admin, { ...camp, campDate: addDays(clock.today(), 5) });
  const walkIn = await owner.call('addWalkIn', {
    campId,
    name: 'Generated Walk-in One',
    email: 'walkin@example.org',
    bloodGroup: 'O+',
  });
  await owner.call('addWalkIn', { campId, name: 'Generated Walk-in Two', phone: '9100000001' });

  // A care circle, and in a town without donors, a request that has alerted nobody.
  const carer = await member('carer', JAIPUR, 'AB+');
  const circle = requestForm({
    ...patient('Four', '8100000005'),
    pinCode: JAIPUR.pincode,
    cityName: JAIPUR.city,
    intervalDays: 21,
    nextDate: addDays(clock.today(), 10),
  });
  const { circleId } = await carer.call('createCircle', circle, await jpegFile());
  await (await member('regular', JAIPUR)).call('joinCircle', { circleId, notRelative: true });
  const alone = await member('alone', DELHI);
  const unanswered = await alone.requestBlood(patient('Five', '8100000006'));

  const pastDonors = `Name,Email,Mobile,Blood group,DOB,Sex,Pincode,City
Generated Invited,invited@example.org,9100000002,B+,${inYears(-30)},F,700001,Kolkata
Generated Phone Only,,9100000003,O+,${inYears(-30)},M,700001,Kolkata`;
  const table = textFile(pastDonors, 'donors.csv');
  const { importId } = await admin.call('importDonors', { source: 'Test Trust' }, table);
  const links = (await admin.send('exportInvitationLinks', { id: importId })).bytes.toString();
  const invitationByMail = await tokenMailed('invited@example.org', '/join/');

  // Accounts in the middle of something.
  const moved = await member('moved', DELHI, 'AB+');
  await moved.call('updateProfile', { userMail: 'moved.here@example.org', userPass: PASSWORD });
  const token = await tokenMailed('moved.here@example.org', '/confirm-email/');
  await visitor.call('confirmEmail', { token });
  await (await member('erased', DELHI, 'AB+')).call('eraseMe', { userPass: PASSWORD });
  await visitor.call('login', { userName: 'family', userPass: 'not the password' });
  await visitor.call('requestPasswordReset', { userName: 'alone' });
  const reset = await tokenMailed(alone.email, '/reset/', 2);
  await visitor.call('requestSignInCode', { email: carer.email });
  const [signInCode] = /\b\d{6}\b/.exec((await mail.waitFor(carer.email, 'sign-in code')).text)!;
  const signUp = async (userName: string) => {
    const email = `${userName}@example.org`;
    expectCode(await visitor.call('signUp', { userName, email, bloodGroup: 'B+' }), 'CREATED');
  };
  mail.refusals.set('unmailed@example.org', '450 Try later');
  await signUp('unmailed');

  const message = { fn: 'Generated', ln: 'Writer', pn: '9100000004', ea: 'writer@example.org' };
  expectCode(await visitor.call('contactTeam', { ...message, text: 'Hello' }), 'SUBMITTED');
  const timestamp = String(Math.floor(Number(clock.now()) / 1000));
  const signature = createHmac('sha256', stage.bounceSecret).update(`${timestamp}t`).digest('hex');
  await visitor.call('reportBounce', {
    signature: { timestamp, token: 't', signature },
    'event-data': { event: 'failed', severity: 'permanent', recipient: 'bounced@example.org' },
  });
  await settle();

  // Each service is left with an event that it has not published.
  const { vid: walkInVid } = await owner.call('confirmCampDonation', { campId, id: walkIn.id });
  await stage.stopEventsAt(2);
  await signUp('unannounced');
  await late.call('updatePreferences', { maxDistanceKm: 7 });
  await pledge(last, family, first);
  await approvedCampaign(carer, admin, { campDate: addDays(clock.today(), 20) });
  expectCode(await visitor.call('contactTeam', { ...message, text: 'A question' }), 'SUBMITTED');

  return {
    password: PASSWORD,
    members: Object.fromEntries(
      Object.entries(people).map(([name, { uid, credential }]) => [
        name,
        { uid, session: credential },
      ]),
    ),
    requests: { first, second: added.rid, filed: filed.rid, unanswered },
    ids: { partnerId, partnerVid, centreId: centre!.id, campId, circleId, vid, walkInVid },
    filing,
    tokens: {
      apiKey,
      totpSecret,
      signInCode,
      reset,
      decline: new URL(alert.link('/DTD/')).searchParams.get('t'),
      unsubscribe: alert.tokenAfter('/unsubscribe/'),
      invitationByMail,
      invitationByPhone: /\/join\/([\w-]+)/.exec(links)![1],
    },
    pushKey: (await texted.call('getChannels')).pushKey,
  };
}
