import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { Client } from '@veersetu/testing/client';
import { Member, PASSWORD, somePerson } from '@veersetu/testing/members';
import { until } from '@veersetu/testing/until';
import { useWorld } from './support/world.js';

const world = useWorld({}, { signUpByMail: true });

const signUp = (given = {}) => world.visitor.call('signUp', { ...somePerson(), ...given });
const login = (userName: string, userPass = PASSWORD) =>
  world.visitor.call('login', { userName, userPass, dip: 'MTI3LjAuMC4x' });
const setPassword = (cookie: string, userPass = 'a brand new password', crfUserPass = userPass) =>
  world.visitor.send('setPassword', { cookie, userPass, crfUserPass });
const tokenStatus = async (cookie: string) =>
  (await world.visitor.send('checkPasswordToken', { cookie })).status;

async function resetToken(member: Member) {
  await world.visitor.call('requestPasswordReset', { userName: member.person.userName });
  return (await world.mailsTo(member, '/reset/')).at(-1)!.tokenAfter('/reset/');
}

describe('sign-up', () => {
  test('mails the username and a link that sets the password, and is not a session', async () => {
    const person = somePerson();
    expect(await signUp(person)).toMatchObject({ newVeer: { veerEmail: person.email } });

    const mail = await world.mail.waitFor(person.email, '/reset/');
    const token = mail.tokenAfter('/reset/');
    expect(mail.text).toContain(person.userName);
    expect(mail.html).toContain(`/reset/${token}`);
    expect(token.length).toBeGreaterThanOrEqual(64);
    expect((await new Client(world.system.url, token).send('checkAccess')).status).toBe(401);
    expect(await world.visitor.call('checkPasswordToken', { cookie: token })).toMatchObject({
      message: 'PCVL',
    });

    expect((await setPassword(token, PASSWORD)).body.message).toBe(
      'Credential successfully changed.',
    );
    expect((await login(person.userName)).message).toBe('Login Successfully');
    expect(await tokenStatus(token)).toBe(401);
  });

  test('compares usernames and addresses without case or outer spaces', async () => {
    await signUp({ userName: 'Asha42', email: 'Asha42@Example.org' });

    expect((await signUp({ userName: ' aSHA42 ' })).message).toBe('Username already used.');
    expect((await signUp({ email: ' ASHA42@example.ORG' })).message).toBe(
      'Email already registered!',
    );
    const check = async (userName: string) =>
      (await world.visitor.call('checkUsername', { userName })).message;
    expect(await check('ASHA42')).toBe('Username already used.');
    expect(await check('Asha43')).toBe('Username is free.');
  });

  test.each(['ab', 'has space', 'semi;colon', 'x'.repeat(31)])(
    'refuses the name %j',
    async (userName) => {
      expect(await signUp({ userName })).toMatchObject({
        message: 'Invaild Username',
        fieldCodes: { userName: 'username' },
      });
    },
  );

  test('names every bad field at once, and makes no account', async () => {
    const reply = await signUp({ userName: 'NotMade', email: 'nowhere', bloodGroup: '' });
    expect(reply.fieldCodes).toEqual({ email: 'email', bloodGroup: 'required' });
    expect((await world.visitor.call('checkUsername', { userName: 'NotMade' })).code).toBe(
      'USERNAME_FREE',
    );
  });

  test('gives a name that five people take at once to one of them', async () => {
    const replies = await Promise.all(
      Array.from({ length: 5 }, () => signUp({ userName: 'Wanted' })),
    );
    expect(replies.map(({ code }) => code).sort()).toEqual([
      'CREATED',
      ...Array(4).fill('USERNAME_TAKEN'),
    ]);
  });

  test('stores no password, token or session as it was given', async () => {
    const member = await world.members.newcomer();
    const token = await resetToken(member);
    const collections = await world.database('auth').collections();
    const stored = JSON.stringify(await Promise.all(collections.map((it) => it.find().toArray())));

    expect(stored).toContain('$argon2id$');
    for (const secret of [PASSWORD, token, member.credential!])
      expect(stored).not.toContain(secret);
  });
});

describe('login and sessions', () => {
  test('answers a wrong password and an unknown name alike', async () => {
    const { person } = await world.members.newcomer();
    const wrong = await login(person.userName, 'not the password');
    expect(wrong).toEqual({ code: 'WRONG_CREDENTIALS', message: 'Wrong username or password.' });
    expect(await login('nobodyAtAll')).toEqual(wrong);
  });

  test('grants access once the profile is complete, by name or by address', async () => {
    const member = await world.members.donor();
    await world.settle();
    const granted = { message: 'Access Granted', key: member.uid };
    expect(await login(member.person.userName.toUpperCase())).toMatchObject(granted);
    expect(await login(member.email)).toMatchObject(granted);
  });

  test('a session holds from any address, and ends at logout', async () => {
    const member = await world.members.newcomer();
    const other = await new Member(member.url, member.person).signIn();
    expect((await member.call('checkSession', { dip: 'OS45LjkuOQ==' })).message).toBe('continue');
    expect((await member.call('checkAccess')).message).toBe('USER');
    expect((await member.send('checkAdministrator')).status).toBe(403);

    await member.call('logout');
    expect((await member.send('checkSession')).status).toBe(401);
    expect((await other.send('checkSession')).status).toBe(200);
  });

  test('an administrator is made by the operator, and sets their own password', async () => {
    const administrator = await world.administrator();
    expect((await administrator.call('checkAccess')).message).toBe('ADMIN');
    expect((await administrator.call('checkAdministrator')).message).toBe('CONTINUE');
  });
});

describe('reset and recovery', () => {
  test('answer the same for a stranger, and mail only the member', async () => {
    const member = await world.members.newcomer();
    const recover = (userEmail: string) => world.visitor.call('recoverUsername', { userEmail });
    expect(await recover('stranger@example.org')).toEqual(await recover(member.email));
    expect((await recover(member.email)).message).toBe('Mail sent successfully.');
    expect(
      (await world.visitor.call('requestPasswordReset', { userName: 'stranger' })).message,
    ).toBe('Link sent successfully.');

    expect((await world.mailsTo(member, 'Your VeerSetu username'))[0]?.text).toContain(
      member.person.userName,
    );
    expect(await world.mailsTo({ email: 'stranger@example.org' })).toEqual([]);
  });

  test("a reset ends the member's sessions, the old password and the other links", async () => {
    const member = await world.members.newcomer();
    await member.call('checkAccess');
    const [first, second] = [await resetToken(member), await resetToken(member)];
    await setPassword(second);

    expect((await member.send('checkAccess')).status).toBe(401);
    expect((await login(member.person.userName)).code).toBe('WRONG_CREDENTIALS');
    expect((await setPassword(first)).status).toBe(401);
    expect(await world.mailsTo(member, 'was just changed')).toHaveLength(1);
  });

  test('a bad password leaves the link usable, and a session is no link', async () => {
    const member = await world.members.newcomer();
    const token = await resetToken(member);

    expect((await setPassword(token, 'short')).body.fieldCodes).toEqual({ userPass: 'password' });
    expect((await setPassword(token, 'long enough', 'but different')).body.fields).toEqual({
      crfUserPass: 'Both passwords are different!',
    });
    expect((await setPassword(member.credential!)).status).toBe(401);
    expect(await tokenStatus(token)).toBe(200);
  });

  test('a common password is refused only to a caller who asks for that', async () => {
    const cookie = await resetToken(await world.members.newcomer());
    const strict = { cookie, userPass: 'password', crfUserPass: 'password', strict: true };
    expect((await world.visitor.call('setPassword', strict)).fieldCodes).toEqual({
      userPass: 'commonPassword',
    });
    expect((await setPassword(cookie, 'password')).body.code).toBe('CHANGED');
  });

  test('a reset link lasts 30 minutes, and the first link 24 hours', async () => {
    const reset = await resetToken(await world.members.newcomer());
    const person = somePerson();
    await signUp(person);
    const welcome = (await world.mail.waitFor(person.email, '/reset/')).tokenAfter('/reset/');

    await world.pass(29 * MINUTE);
    expect(await tokenStatus(reset)).toBe(200);
    await world.pass(2 * MINUTE);
    expect([await tokenStatus(reset), await tokenStatus(welcome)]).toEqual([401, 200]);
    await world.pass(DAY);
    expect(await tokenStatus(welcome)).toBe(401);
  });
});

describe('a mailed code', () => {
  const codeFor = (email: string) => world.signInCode(email);
  const signIn = (email: string, code: string) =>
    world.visitor.send('signInWithCode', { email, code });

  test('makes an account for a stranger, who can ask for blood at once', async () => {
    const stranger = new Member(world.system.url, somePerson());
    const code = await codeFor(stranger.email);
    const { body } = await signIn(stranger.email, code);
    expect(body).toMatchObject({ isNew: true, profileComplete: false });

    stranger.credential = body.cookie;
    expect(await stranger.requestBlood()).toMatch(/^\w{32}$/);
    expect((await signIn(stranger.email, code)).body.fieldCodes).toEqual({ code: 'signInCode' });
  });

  test('signs a member in to their own account', async () => {
    const member = await world.members.newcomer();
    const { body } = await signIn(member.email, await codeFor(member.email));
    expect(body).toMatchObject({ key: member.uid, isNew: false });
  });

  test('is spent by five wrong guesses, or by ten minutes', async () => {
    const [guessed, slow] = [somePerson().email, somePerson().email];
    const [guessedCode, slowCode] = [await codeFor(guessed), await codeFor(slow)];
    await Promise.all(Array.from({ length: 5 }, () => signIn(guessed, 'wrong')));
    expect((await signIn(guessed, guessedCode)).status).toBe(400);

    await world.pass(11 * MINUTE);
    expect((await signIn(slow, slowCode)).status).toBe(400);
  });

  test('goes to one address at most five times an hour', async () => {
    const { email } = somePerson();
    for (let sent = 0; sent < 5; sent++) await codeFor(email);
    const refused = await world.visitor.send('requestSignInCode', { email });
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(3000);

    await world.pass(HOUR);
    expect((await signIn(email, await codeFor(email))).status).toBe(201);
  });
});

test('a member who chose Hindi gets mail in Hindi', async () => {
  const member = await world.members.newcomer();
  await member.call('setLanguage', { language: 'hi' });
  await world.visitor.call('recoverUsername', { userEmail: member.email });
  const mail = await until('the mail', async () => (await world.mailsTo(member))[1]);
  expect(mail.subject).toBe('आपका वीरसेतु यूज़रनेम');
  expect(mail.html).toContain('<html lang="hi">');
});
