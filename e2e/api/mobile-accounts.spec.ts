import { beforeAll, describe, expect, test } from '@jest/globals';
import { FRESH_SIGN_IN, NUMBER_TRUSTED_FOR } from '@veersetu/domain/accounts/limits';
import { addDays, startOf } from '@veersetu/domain/time/days';
import { elapsed, HOUR } from '@veersetu/domain/time/durations';
import { nameKey } from '@veersetu/domain/people/names';
import { Signer } from '@veersetu/platform/crypto/signer';
import { ServiceClientSettings } from '@veersetu/platform/settings/settings';
import {
  approvedCampaign,
  approvedPartner,
  organizationForm,
} from '@veersetu/testing/applications';
import { Client } from '@veersetu/testing/client';
import { jpegFile } from '@veersetu/testing/files';
import { PASSWORD, somePerson, type Member } from '@veersetu/testing/members';
import { TOTP } from 'otpauth';
import { byNumber, provePhone, smsCode } from './support/by-number.js';
import { tracesOf } from './support/traces.js';
import { useWorld } from './support/world.js';

const world = useWorld({ TRUST_PROXY: '1', RATE_LIMIT_FACTOR: '1' });
let admin: Member;
beforeAll(async () => {
  admin = await world.administrator();
});

const signIn = async (phone: string, more: object = {}) =>
  world.visitor.send('signInWithCode', { phone, code: await smsCode(world, phone), ...more });

async function erase(member: Member) {
  await member.call('eraseMe', { code: await smsCode(world, member.person.phone) });
  await world.settle();
}

async function join(member: Member, email: string) {
  const contactCode = await world.signInCode(email);
  const { session } = await member.call('addEmail', { email, contactCode, join: true });
  await world.settle();
  return new Client(world.system.url, session!.cookie);
}

describe('a code by SMS', () => {
  test('makes an account with no e-mail address, which any spelling of the number opens', async () => {
    const member = await byNumber(world, { phone: '9812300001' });
    await byNumber(world);
    expect(await member.call('getMyAccount')).toMatchObject({ email: '', phone: '9812300001' });
    expect(await member.call('getProfile')).toMatchObject({
      details: { UserMail: '', UserPhone: '9812300001' },
    });

    const code = await smsCode(world, '9812300001');
    const again = () => world.visitor.send('signInWithCode', { phone: '+91 98123-00001', code });
    expect((await again()).body).toMatchObject({ key: member.uid, isNew: false });
    expect((await again()).body.fieldCodes).toEqual({ code: 'signInCode' });
    const stored = await world.database('auth').collection('accounts').find().toArray();
    expect(JSON.stringify(stored)).not.toContain('9812300001');
    expect((await admin.call('searchMembers', { q: '98123 00001' })).items).toMatchObject([
      { uid: member.uid, email: '', phoneEnd: '0001' },
    ]);
  });

  test('opens only its own number, and is spent by five wrong guesses', async () => {
    const [{ phone }, other] = [somePerson(), somePerson()];
    const code = await smsCode(world, phone);
    const tryCode = async (given: object) =>
      (await world.visitor.send('signInWithCode', { phone, code, ...given })).status;
    expect(await tryCode({ phone: other.phone })).toBe(400);
    for (let guess = 0; guess < 5; guess++) await tryCode({ code: 'wrong' });
    expect(await tryCode({})).toBe(400);
  });

  test.each(['+1 415 555 0100', '+44 7700 900123', '011 2345 6789'])(
    'does not go to %s',
    async (phone) => {
      const { body } = await world.visitor.send('requestSignInCode', { phone });
      expect(body.fieldCodes).toEqual({ phone: 'mobile' });
    },
  );

  test('is limited by number, and by network unless the codes get used', async () => {
    const from = (ip: string) => world.visitor.with({ 'x-forwarded-for': ip });
    const ask = async (ip: string, phone: string) =>
      (await from(ip).send('requestSignInCode', { phone })).status;
    const { phone } = somePerson();
    for (let nth = 1; nth <= 5; nth++) expect(await ask(`198.51.100.${nth}`, phone)).toBe(202);
    expect(await ask('198.51.100.6', phone)).toBe(429);

    const phones = Array.from({ length: 50 }, () => somePerson().phone);
    expect(new Set(await Promise.all(phones.map((it) => ask('203.0.113.7', it))))).toEqual(
      new Set([202]),
    );
    expect(await ask('203.0.113.7', somePerson().phone)).toBe(429);
    const code = await world.texts.code(phones[0]!);
    await from('203.0.113.7').call('signInWithCode', { phone: phones[0], code });
    expect(await ask('203.0.113.7', somePerson().phone)).toBe(202);
  });
});

describe('a number in a profile', () => {
  test('opens no account while it is only typed, and its holder is told of none', async () => {
    const member = await world.members.donor();
    const holder = await byNumber(world, { phone: member.person.phone });
    expect(holder).toMatchObject({ isNew: true });
    expect(holder.uid).not.toBe(member.uid);
    expect(JSON.stringify(await holder.call('exportMyData'))).not.toContain(member.email);
    const code = await smsCode(world, member.person.phone);
    expect((await member.send('eraseMe', { code })).body.fieldCodes).toEqual({
      code: 'signInCode',
    });
  });

  test('opens the account once proved, and until it is removed', async () => {
    const member = await world.members.donor();
    const phone = somePerson().phone;
    expect(
      (await member.send('provePhone', { phone, contactCode: '000000' })).body.fieldCodes,
    ).toEqual({ contactCode: 'signInCode' });
    await provePhone(world, member, phone);
    const onPhone = await byNumber(world, { phone });
    expect(onPhone.uid).toBe(member.uid);
    expect(await member.call('getProfile')).toMatchObject({ details: { UserPhone: phone } });
    expect(await world.mailsTo(member, 'mobile number that signs in')).toHaveLength(1);

    const relative = await world.members.donor({ phone });
    expect((await provePhone(world, relative)).body.code).toBe('PHONE_TAKEN');
    await member.call('removePhone');
    expect((await onPhone.send('getMyAccount')).status).toBe(401);
    expect((await provePhone(world, relative)).status).toBe(200);
  });

  test('cannot be added from a borrowed session without the password', async () => {
    const member = await world.members.newcomer();
    await world.pass(FRESH_SIGN_IN);
    const { phone } = member.person;
    const given = { phone, contactCode: await smsCode(world, phone) };
    expect((await member.send('provePhone', given)).body.code).toBe('PROOF_NEEDED');
    expect((await member.send('provePhone', { ...given, code: given.contactCode })).status).toBe(
      400,
    );
    expect((await member.send('provePhone', { ...given, userPass: PASSWORD })).status).toBe(200);
  });
});

describe('an e-mail address', () => {
  test('can be added later, and then signs in too', async () => {
    const member = await byNumber(world);
    const { email } = member;
    expect((await member.send('removePhone')).body.code).toBe('EMAIL_NEEDED');
    await member.call('addEmail', { email, contactCode: await world.signInCode(email) });
    const code = await world.signInCode(email);
    expect((await world.visitor.call('signInWithCode', { email, code })).key).toBe(member.uid);
  });

  test('joins two accounts, so that one person keeps one rest, one request and one gap', async () => {
    const town = world.town();
    const old = await town.donor({ name: 'Ravi Kulkarni' });
    const fresh = await byNumber(world, {
      ...town,
      name: 'KULKARNI ravi',
      phone: old.person.phone,
    });
    await fresh.completeProfile();
    const { requester, rid } = await town.request();
    await fresh.call('accept', { rid });
    const id = (await requester.call('getRequest', { rid })).pledges[0]!.id;
    const { vid } = await requester.call('confirmDonation', { rid, id });
    const ownRid = await fresh.requestBlood();

    const asked = { email: old.email, contactCode: await world.signInCode(old.email) };
    expect((await fresh.send('addEmail', asked)).body.code).toBe('EMAIL_TAKEN');
    const joined = await join(fresh, old.email);

    expect((await fresh.send('getMyAccount')).status).toBe(401);
    expect(await joined.call('getMyAccount')).toMatchObject({
      uid: old.uid,
      phone: old.person.phone,
    });
    expect((await old.call('listMyDonations')).items).toMatchObject([{ vid }]);
    expect((await old.call('getRequest', { rid: ownRid })).status).toBe('open');
    expect((await admin.call('getMemberRecord', { uid: old.uid })).gapEndsAt).not.toBeNull();
    expect(await world.wasAlerted(old, (await town.request()).rid)).toBe(false);
    await world.pass(HOUR);
    expect((await signIn(old.person.phone)).body.key).toBe(old.uid);
    expect((await old.send('downloadCertificate', { vid })).status).toBe(200);
  });

  test('keeps a live pledge and a deferral through a join', async () => {
    const town = world.town();
    const old = await world.members.newcomer(town);
    const fresh = await (await byNumber(world, town)).completeProfile();
    const { requester, rid } = await town.request();
    await fresh.call('accept', { rid });
    await fresh.call('addDeferral', { until: addDays(world.clock.today(), 5) });
    await fresh.call('updateChannels', { whatsapp: true });
    const before = await fresh.call('getDonorStatus');
    const { status } = (await requester.call('getRequest', { rid })).pledges[0]!;

    await join(fresh, old.email);
    expect(await old.call('getChannels')).toMatchObject({ mail: true, whatsapp: true });
    expect(await old.call('getDonorStatus')).toEqual(before);
    expect((await requester.call('getRequest', { rid })).pledges).toMatchObject([{ status }]);
    expect(await old.call('getProfile')).toMatchObject({
      code: 'FOUND',
      details: { UserName: fresh.person.name },
    });
  });

  test("does not join a relative's account, or a suspended one", async () => {
    const father = await world.members.donor({ name: 'Mohan Rao' });
    const son = await (await byNumber(world, { name: 'Kiran Rao' })).completeProfile();
    const given = {
      email: father.email,
      contactCode: await world.signInCode(father.email),
      join: true,
    };
    expect((await son.send('addEmail', given)).body.code).toBe('OTHER_PERSON');
    await admin.call('setSuspension', { uid: father.uid, suspended: true });
    expect((await son.send('addEmail', given)).body.code).toBe('ACCOUNT_SUSPENDED');
  });
});

describe('SMS alone', () => {
  test('signs in no administrator, though it does beside a second factor', async () => {
    const other = await world.administrator();
    const { phone } = other.person;
    await provePhone(world, other);
    expect((await signIn(phone)).body.code).toBe('SMS_NOT_ENOUGH');

    const { secret } = await other.call('beginSecondFactor', { userPass: PASSWORD });
    const totp = (ahead: number) =>
      new TOTP({ secret }).generate({ timestamp: world.clock.now().getTime() + ahead });
    await other.call('confirmSecondFactor', { totp: totp(0) });
    expect((await signIn(phone, { totp: totp(30_000) })).body.key).toBe(other.uid);
  });

  test('signs in no owner, who therefore needs an e-mail address to apply', async () => {
    const owner = await byNumber(world);
    expect((await owner.send('registerOrganization', organizationForm())).body.code).toBe(
      'EMAIL_NEEDED',
    );
    await owner.call('addEmail', {
      email: owner.email,
      contactCode: await world.signInCode(owner.email),
    });
    const earlier = await byNumber(world, owner.person);
    const { partnerId } = await approvedPartner(owner, admin);
    await world.settle();
    expect((await earlier.send('createApiKey', { partnerId, label: 'x' })).status).toBe(401);
    expect((await signIn(owner.person.phone)).body.code).toBe('SMS_NOT_ENOUGH');
  });
});

describe('by number as by e-mail address', () => {
  test("a walk-in's certificate arrives, and follows them into an account, which a relative's does not", async () => {
    const organizer = await world.members.donor();
    const campId = await approvedCampaign(organizer, admin, { campDate: world.clock.today() });
    const { phone } = somePerson();
    const vids = [];
    for (const name of ['Sunita Pawar', 'Ganesh Pawar']) {
      const { id } = await organizer.call('addWalkIn', { campId, name, phone });
      await organizer.call('confirmCampDonation', { campId, id });
      vids.push(id);
    }
    await world.texts.waitFor(phone, vids[0]!);

    const sunita = await (await byNumber(world, { phone, name: 'Sunita Pawar' })).completeProfile();
    await world.settle();
    expect((await sunita.call('listMyDonations')).items).toMatchObject([{ vid: vids[0] }]);
    await erase(sunita);
    expect((await organizer.call('listAttendees', { campId, q: 'Pawar' })).items).toMatchObject([
      { name: 'Ganesh Pawar' },
    ]);
  });

  test('an invitation that we sent proves the number once, and one that was exported needs a code', async () => {
    const [asha, member] = [somePerson({ name: 'Asha Naik' }), somePerson({ name: 'Bina Naik' })];
    const rows = [asha, member].map(({ name, phone }) => `${name},${phone}`);
    const table = { name: 'donors.csv', bytes: Buffer.from(['Name,Phone', ...rows].join('\n')) };
    const { importId } = await admin.call('importDonors', { sms: true }, table);
    // Invitations wait for the morning.
    const nextMidnight = startOf(addDays(world.clock.today(), 1));
    await world.pass(elapsed(world.clock.now(), nextMidnight) + 10 * HOUR);
    const tokenIn = (text: string) => /join\/(\S+)/.exec(text)![1]!;
    const sentTo = async (phone: string) => tokenIn((await world.textsTo(phone, 'join/'))[0]!.text);
    const accept = (token: string, person: object) =>
      world.visitor.send('acceptInvitation', { ...person, token, consent: true });

    const exported = (await admin.send('exportInvitationLinks', { id: importId })).bytes.toString();
    expect((await accept(tokenIn(exported), asha)).status).toBe(401);
    const token = await sentTo(asha.phone);
    expect((await accept(token.replace(/.$/, 'x'), asha)).body.code).toBe('LINK_EXPIRED');
    const joined = new Client(world.system.url, (await accept(token, asha)).body.session!.cookie);
    expect(await joined.call('getMyAccount')).toMatchObject({ phone: asha.phone });
    expect((await joined.call('getMyPrivacy')).consentedAt).not.toBeNull();
    expect((await accept(token, asha)).body.code).toBe('LINK_EXPIRED');

    const bina = await byNumber(world, member);
    const hers = await sentTo(member.phone);
    expect((await accept(hers, member)).body.code).toBe('UNAUTHENTICATED');
    await bina.call('acceptInvitation', { ...member, token: hers, consent: true });
    expect((await bina.call('getMyPrivacy')).consentedAt).not.toBeNull();
  });

  test('a hold outlives erasure, and follows a join', async () => {
    const member = await byNumber(world);
    const { phone } = member.person;
    const reviews = world.database('request').collection<{ _id: string }>('reviews');
    await reviews.insertOne({ _id: member.uid, heldAt: world.clock.now(), reports: [] } as never);
    await erase(member);
    const again = await byNumber(world, { phone });
    await world.settle();
    expect(await again.call('getMyStanding')).toMatchObject({ held: true });

    const old = await world.members.newcomer();
    await join(again, old.email);
    expect(await old.call('getMyStanding')).toMatchObject({ held: true });
  });

  test('a suspension holds, and outlives erasure', async () => {
    const member = await byNumber(world);
    const { phone } = member.person;
    await admin.call('setSuspension', { uid: member.uid, suspended: true });
    expect(await world.textsTo(phone, 'suspended')).toHaveLength(1);
    expect((await signIn(phone)).status).toBe(403);
    await erase(await byNumber(world, { phone }, { whileSuspended: true }));
    expect((await signIn(phone)).status).toBe(403);
  });

  test('the export has it all, and erasure leaves no trace of the number but a keyed hash for "never again"', async () => {
    const town = world.town();
    const given = { ...town, name: 'Zubin Quillon', phone: '9876509876' };
    const { name, phone } = given;
    const table = { name: 'donors.csv', bytes: Buffer.from(`Name,Phone\n${name},${phone}\n`) };
    await admin.call('importDonors', {}, table);
    const organizer = await world.members.donor();
    const campId = await approvedCampaign(organizer, admin, { campDate: world.clock.today() });
    await organizer.call('addWalkIn', { campId, name, phone });
    await world.visitor.call('contactTeam', { fn: 'Zubin', ln: 'Quillon', pn: phone });

    const member = await (await byNumber(world, given)).completeProfile();
    const { rid } = await town.request();
    const pass = {
      veerName: name,
      veerPhone: phone,
      bloodGroup: 'B+',
      hospitalName: 'Test Hospital',
      pinCode: town.pincode,
      cityName: town.city,
    };
    expect((await world.visitor.call('applyForRapidPass', pass, await jpegFile())).code).toBe(
      'APPLIED',
    );
    await member.call('accept', { rid });
    await member.requestBlood({ phoneNumber: phone });
    await admin.call('searchMembers', { q: '98765' });
    await world.settle();
    expect(await member.call('exportMyData')).toMatchObject({
      account: { phone, email: null },
      messages: [{ phone }],
      campVisits: [{ person: { phone } }],
      invitations: [{ details: { phone } }],
      pledges: [{ rid }],
    });

    const signer = new Signer(new ServiceClientSettings(world.system.env));
    const marks = [phone, `${phone} ${nameKey(name)}`].map((it) => signer.fingerprint(it));
    expect(await tracesOf(world, marks)).toContain('auth.accounts');
    await erase(member);
    expect(await tracesOf(world, [phone, '98765 09876', name])).toEqual([]);
    expect(await tracesOf(world, marks)).toEqual(['request.invitations']);
    expect(await admin.call('importDonors', {}, table)).toMatchObject({
      invitedBefore: 1,
      importId: null,
    });
  });
});

// Last, since it moves the clock past every session.
describe('a number that has been idle for 90 days', () => {
  const people = {} as Record<'dated' | 'named' | 'mailed' | 'guessed', Member>;
  beforeAll(async () => {
    people.dated = await (await byNumber(world)).completeProfile();
    people.named = await byNumber(world);
    await people.named.call('updateProfile', { userName: 'Asha Verma' });
    people.mailed = await world.members.newcomer();
    await provePhone(world, people.mailed);
    people.guessed = await world.members.donor();
    await provePhone(world, people.guessed);
    await world.pass(NUMBER_TRUSTED_FOR);
  }, 120_000);

  test('also needs the birth date, or else the name, or else the e-mail address', async () => {
    const { dated, named, mailed } = people;
    expect((await signIn(dated.person.phone)).body.fieldCodes).toEqual({
      birthDay: 'birthDayNeeded',
    });
    expect((await signIn(dated.person.phone, { birthDay: '05/03/1994' })).body.key).toBe(dated.uid);
    expect((await signIn(dated.person.phone)).body.key).toBe(dated.uid);
    expect((await signIn(dated.person.phone, { notMine: true })).status).toBe(400);

    expect((await signIn(named.person.phone)).body.fieldCodes).toEqual({ name: 'nameNeeded' });
    expect((await signIn(named.person.phone, { name: 'Asha' })).body.fieldCodes).toEqual({
      name: 'notOnRecord',
    });
    expect((await signIn(named.person.phone, { name: 'verma asha' })).body.key).toBe(named.uid);
    expect((await signIn(mailed.person.phone)).body.fieldCodes).toEqual({ email: 'emailNeeded' });
  });

  test('allows five tries, and lets its new holder start an empty account', async () => {
    const { guessed } = people;
    const { phone, birthDay } = guessed.person;
    const code = await smsCode(world, phone);
    const answer = (given: object) =>
      world.visitor.send('signInWithCode', { phone, code, ...given });
    for (let day = 1; day <= 5; day++) {
      expect((await answer({ birthDay: `1980-01-0${day}` })).body.fieldCodes).toEqual({
        birthDay: 'notOnRecord',
      });
    }
    expect((await answer({ birthDay })).status).toBe(429);

    const { body } = await answer({ notMine: true });
    expect(body).toMatchObject({ isNew: true, profileComplete: false });
    await world.settle();
    await guessed.signIn();
    expect(await guessed.call('getMyAccount')).toMatchObject({ phone: null });
    expect(await guessed.call('getProfile')).toMatchObject({ code: 'PROFILE_INCOMPLETE' });
  });
});

test('where SMS cannot carry a code, only e-mail is offered', async () => {
  expect(await world.visitor.call('getSignInOptions')).toEqual({ sms: true });
  await world.restart({ SMS_PROVIDER: '' });
  expect(await world.visitor.call('getSignInOptions')).toEqual({ sms: false });
  const { body } = await world.visitor.send('requestSignInCode', { phone: somePerson().phone });
  expect(body.fieldCodes).toEqual({ phone: 'noSmsCodes' });
});
