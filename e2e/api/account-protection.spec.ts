import { describe, expect, jest, test } from '@jest/globals';
import { NOTICE_VERSION } from '@veersetu/domain/privacy/limits';
import { DAY, MINUTE } from '@veersetu/domain/time/durations';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Log } from '@veersetu/platform/logs/log';
import { Client } from '@veersetu/testing/client';
import { Member, PASSWORD, somePerson } from '@veersetu/testing/members';
import { TOTP } from 'otpauth';
import { useWorld } from './support/world.js';

const world = useWorld(
  { REQUIRE_ADMIN_TOTP: 'true', STRICT_ACCOUNT_CHECKS: 'true' },
  { signUpByMail: true },
);

const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0';

const elsewhere = ({ person }: Member) => new Member(world.system.url, person).signIn();
const statusOf = async (client: Client) => (await client.send('getMyAccount')).status;

test('consent is recorded once, and no call waits for it', async () => {
  const member = await world.members.donor();
  await member.requestBlood();
  expect(await member.call('getMyPrivacy')).toEqual({
    consentedAt: null,
    hasPassword: true,
    secondFactor: null,
  });

  const { consentedAt } = await member.call('giveConsent');
  await member.call('giveConsent');
  expect(await member.call('exportMyData')).toMatchObject({
    account: { consents: [{ version: NOTICE_VERSION, at: consentedAt }] },
  });
});

test('a code that makes an account records the consent given with it, and no other code does', async () => {
  const consentAfterSignIn = async (email: string, consent?: boolean) => {
    await world.visitor.call('requestSignInCode', { email });
    const code = /\b\d{6}\b/.exec((await world.mail.waitFor(email, 'code')).text)?.[0] ?? '';
    const { cookie } = await world.visitor.call('signInWithCode', { email, code, consent });
    return (await new Client(world.system.url, cookie).call('getMyPrivacy')).consentedAt;
  };
  expect(await consentAfterSignIn('agrees@example.org', true)).not.toBeNull();
  expect(await consentAfterSignIn('silent@example.org')).toBeNull();
  expect(await consentAfterSignIn((await world.members.donor()).email, true)).toBeNull();
});

test('a member sees their devices and signs them out, and nobody else can', async () => {
  const [member, stranger] = [await world.members.newcomer(), await world.members.newcomer()];
  const [tablet, phone] = [await elsewhere(member), await elsewhere(member)];
  await phone.with({ 'user-agent': FIREFOX }).call('getMyAccount');

  const { items } = await member.call('listMyDevices');
  expect(items).toMatchObject([
    { name: 'Firefox, Android', current: false },
    { current: false },
    { current: true },
  ]);
  const { id } = items[0]!;
  expect((await stranger.send('signOutDevice', { id })).status).toBe(404);

  await member.call('signOutDevice', { id });
  expect([await statusOf(phone), await statusOf(tablet)]).toEqual([401, 200]);
  await member.call('signOutOtherDevices');
  expect([await statusOf(tablet), await statusOf(member)]).toEqual([401, 200]);
});

describe('changing the password', () => {
  const newPass = 'nine boats on a hill';
  const change = (member: Client, given = {}) =>
    member.send('changePassword', { userPass: PASSWORD, newPass, ...given });

  test('ends the old one, the other sessions, the links and a move, and is mailed', async () => {
    const member = await world.members.newcomer();
    const [other, { userName }] = [await elsewhere(member), member.person];
    await other.call('updateProfile', { userMail: somePerson().email, userPass: PASSWORD });
    await world.visitor.call('requestPasswordReset', { userName });
    const cookie = (await world.mailsTo(member, '/reset/')).at(-1)!.tokenAfter('/reset/');

    expect((await change(member)).status).toBe(200);
    expect(await statusOf(other)).toBe(401);
    expect((await member.call('getMyAccount')).pendingEmail).toBeNull();
    expect((await world.visitor.send('checkPasswordToken', { cookie })).status).toBe(401);
    await expect(elsewhere(member)).rejects.toThrow('Wrong username or password');
    expect(await world.visitor.call('login', { userName, userPass: newPass })).toHaveProperty(
      'cookie',
    );
    expect(await world.mailsTo(member, 'was just changed')).toHaveLength(1);
  });

  test('refuses a weak one, and allows five guesses at the present one', async () => {
    const member = await world.members.newcomer();
    const faultOf = async (given: object) => (await change(member, given)).body.fieldCodes;
    expect(await faultOf({ newPass: 'Welcome@123' })).toEqual({ newPass: 'commonPassword' });
    expect(await faultOf({ newPass: member.email })).toEqual({ newPass: 'personalPassword' });
    for (let guess = 0; guess < 5; guess += 1) {
      expect(await faultOf({ userPass: `guess ${guess}` })).toEqual({ userPass: 'wrongPassword' });
    }
    expect((await change(member)).status).toBe(429);
  });

  test('points a member who has none to the mailed link', async () => {
    const { email } = somePerson();
    const code = await world.signInCode(email);
    const { cookie } = await world.visitor.call('signInWithCode', { email, code });
    const { body } = await change(new Client(world.system.url, cookie));
    expect(body.fieldCodes).toEqual({ userPass: 'noPassword' });
  });
});

test('under STRICT_ACCOUNT_CHECKS no caller can opt out of the checks', async () => {
  const member = await world.members.newcomer();
  const move = { userMail: somePerson().email, strict: false };
  expect((await member.call('updateProfile', move)).fieldCodes).toEqual({ userPass: 'required' });

  await world.visitor.call('requestPasswordReset', { userName: member.person.userName });
  const cookie = (await world.mailsTo(member, '/reset/')).at(-1)!.tokenAfter('/reset/');
  const weak = { cookie, userPass: 'password', crfUserPass: 'password', strict: false };
  expect((await world.visitor.call('setPassword', weak)).fieldCodes).toEqual({
    userPass: 'commonPassword',
  });
});

test('the log says who signed in, failed, changed a password or was refused, by id alone', async () => {
  const member = await world.members.newcomer();
  const { uid, email } = member;
  const lines: object[] = [];
  const spies = [world.system.apps.auth, world.system.apps.gateway].flatMap((app) =>
    (['info', 'warn'] as const).map((level) =>
      jest.spyOn(app.nest.get(Log), level).mockImplementation((line: unknown) => {
        if (line instanceof Object && 'security' in line) lines.push(line);
      }),
    ),
  );
  await elsewhere(member);
  await world.visitor.send('login', { userName: email, userPass: 'a guess' });
  await world.visitor.send('login', { userName: 'nobody', userPass: 'a guess' });
  await world.visitor.send('signInWithCode', { email, code: '000000' });
  await world.visitor.call('signInWithCode', { email, code: await world.signInCode(email) });
  await member.send('listAuditLog');
  await member.send('eraseMe', { userPass: 'a guess' });
  await member.call('changePassword', { userPass: PASSWORD, newPass: 'nine boats on a hill' });
  for (let asked = 0; asked < 6; asked += 1)
    await member.send('recoverUsername', { userEmail: email });
  for (const spy of spies) spy.mockRestore();

  const network = expect.stringMatching(/^[0-9a-f]{12}$/);
  expect(lines).toEqual([
    { security: 'signed-in', uid, how: 'password', secondFactor: false, network },
    { security: 'sign-in-failed', uid, how: 'password', why: 'WRONG_CREDENTIALS', network },
    { security: 'sign-in-failed', how: 'password', why: 'WRONG_CREDENTIALS', network },
    { security: 'sign-in-failed', uid, how: 'code', why: 'signInCode', network },
    { security: 'signed-in', uid, how: 'code', secondFactor: false, network },
    { security: 'forbidden', uid, call: 'listAuditLog', network },
    { security: 'proof-failed', uid, how: 'password', why: 'wrongPassword' },
    { security: 'forbidden', uid, call: 'eraseMe', network },
    { security: 'password-changed', uid, how: 'password', network },
    { security: 'too-fast', call: 'recoverUsername', network },
  ]);
});

describe('the second factor', () => {
  async function enrol(admin: Member) {
    const { secret } = await admin.call('beginSecondFactor', { userPass: PASSWORD });
    const nextCode = () => {
      world.clock.advance(MINUTE);
      return new TOTP({ secret }).generate({ timestamp: world.clock.now().getTime() });
    };
    await admin.call('confirmSecondFactor', { totp: nextCode() });
    return nextCode;
  }
  const login = async ({ person: { userName } }: Member, totp?: string) =>
    (await world.visitor.send('login', { userName, userPass: PASSWORD, totp })).body;

  test("when required, stands between an administrator and an administrator's rights", async () => {
    const admin = await world.administrator();
    const earlier = await elsewhere(admin);
    expect((await admin.send('listAuditLog')).status).toBe(403);
    expect((await admin.send('beginSecondFactor', { userPass: 'a guess' })).status).toBe(403);

    const nextCode = await enrol(admin);
    expect((await admin.send('listAuditLog')).status).toBe(200);
    expect(await statusOf(earlier)).toBe(401);
    expect(await world.mailsTo(admin, 'second factor was turned on')).toHaveLength(1);

    await admin.call('removeSecondFactor', { totp: nextCode() });
    expect((await admin.send('listAuditLog')).status).toBe(403);
  });

  test('is asked for after the password, takes a code once, and allows few guesses', async () => {
    const admin = await world.administrator();
    const nextCode = await enrol(admin);
    const totp = nextCode();

    expect((await login(admin)).fieldCodes).toEqual({ totp: 'totpNeeded' });
    expect(await login(admin, totp)).toHaveProperty('cookie');
    expect((await login(admin, totp)).fieldCodes).toEqual({ totp: 'totp' });
    for (let guess = 0; guess < 4; guess += 1) await login(admin, String(guess));
    expect((await login(admin, nextCode())).code).toBe('TOO_FAST');
  });

  test('is asked for after a mailed code too, which is not used up meanwhile', async () => {
    const admin = await world.administrator();
    const nextCode = await enrol(admin);
    const given = { email: admin.email, code: await world.signInCode(admin.email) };

    const refused = await world.visitor.send('signInWithCode', given);
    expect(refused.body.fieldCodes).toEqual({ totp: 'totpNeeded' });
    expect(
      await world.visitor.call('signInWithCode', { ...given, totp: nextCode() }),
    ).toHaveProperty('cookie');
  });

  test('can be reset by the operator, and is not for members', async () => {
    const admin = await world.administrator();
    await enrol(admin);
    await world.serviceClient.call('resetSecondFactor', admin.person);
    expect(await statusOf(admin)).toBe(401);
    expect(await login(admin)).toHaveProperty('cookie');

    const member = await world.members.newcomer();
    expect((await member.send('beginSecondFactor', { userPass: PASSWORD })).status).toBe(403);
  });
});

test('a session in use ends after 90 days, which for one from an older release begin at its next use', async () => {
  const recent = await world.members.newcomer();
  const older = await elsewhere(recent);
  const ids = [recent, older].map(({ credential }) => hashOf(credential!));
  await world
    .database('auth')
    .collection<{ _id: string }>('sessions')
    .updateOne({ _id: ids[1] }, { $set: { createdAt: new Date(0) }, $unset: { endsAt: 1 } });
  // The gateway's cache runs on real time, so this asks the service.
  const holdAfter = async (days: number) => {
    await world.pass(days * DAY);
    const asked = ids.map((credentialId) => world.serviceClient.call('identify', { credentialId }));
    return (await Promise.all(asked)).map(({ actor }) => actor !== null);
  };

  for (const days of [29, 29, 29, 2]) expect(await holdAfter(days)).toEqual([true, true]);
  expect(await holdAfter(2)).toEqual([false, true]);
  expect(await holdAfter(29)).toEqual([false, false]);
});
