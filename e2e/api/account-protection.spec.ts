import { describe, expect, test } from '@jest/globals';
import { MINUTE } from '@veersetu/domain/time/durations';
import { Client } from '@veersetu/testing/client';
import { Member, PASSWORD } from '@veersetu/testing/members';
import { TOTP } from 'otpauth';
import { useWorld } from './support/world.js';

const world = useWorld({ REQUIRE_ADMIN_TOTP: 'true' });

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
    account: { consents: [{ version: 1, at: consentedAt }] },
  });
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
    await world.peers.call('resetSecondFactor', admin.person);
    expect(await statusOf(admin)).toBe(401);
    expect(await login(admin)).toHaveProperty('cookie');

    const member = await world.members.newcomer();
    expect((await member.send('beginSecondFactor', { userPass: PASSWORD })).status).toBe(403);
  });
});
