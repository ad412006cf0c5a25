import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { APPS } from '@veersetu/cli/system/apps';
import type { PublicCallName } from '@veersetu/contracts/calls';
import { DAY, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import { startApp } from '@veersetu/platform/boot/start-app';
import { startRedis } from '@veersetu/supervisor/redis';
import type { LocalStore } from '@veersetu/supervisor/store';
import { Client, type Fields } from '@veersetu/testing/client';
import { PASSWORD, somePerson, type Person } from '@veersetu/testing/members';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { until } from '@veersetu/testing/until';
import { tracesOf } from './support/traces.js';
import { World } from './support/world.js';

/** The limits as they are shipped, behind one proxy, on a Redis that this file may stop. */
const world = new World({ signUpByMail: true });
let [folder, redis] = ['', undefined as unknown as LocalStore];

beforeAll(async () => {
  folder = await scratchFolder();
  redis = await startRedis(folder, { throwaway: true });
  const quiet = { LOG_LEVEL: 'silent' };
  await world.open({ RATE_LIMIT_FACTOR: '', TRUST_PROXY: '1', REDIS_URL: redis.url, ...quiet });
}, 120_000);

afterAll(async () => {
  await world.close();
  await redis.stop();
  await removeFolder(folder);
}, 120_000);

let networks = 0;
const newNetwork = () => `2001:db8:0:${(networks += 1).toString(16)}`;
const at = (address: string, url = world.system.url) =>
  new Client(url).with({ 'x-forwarded-for': address });
const stranger = () => at(`${newNetwork()}::1`);

const times = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** How many got each status. */
async function statusesOf(count: number, send: (index: number) => Promise<{ status: number }>) {
  const counts: Record<number, number> = {};
  for (const { status } of await times(count, send)) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

const login = (from: Client, userName: string, userPass = 'a wrong guess') =>
  from.send('login', { userName, userPass });
const getsIn = async (from: Client, { userName }: Person, userPass = PASSWORD) =>
  'cookie' in (await login(from, userName, userPass)).body;
const cookieIn = ({ headers }: { headers: Headers }) => ({
  cookie: headers.get('set-cookie')!.split(';')[0]!,
});
const setPassword = (from: Client, cookie: string, userPass = PASSWORD) =>
  from.send('setPassword', { cookie, userPass, crfUserPass: userPass });
const newestLink = async (person: Person) =>
  (await world.mailsTo(person, '/reset/')).at(-1)!.tokenAfter('/reset/');

async function anotherGateway(settings: Record<string, string> = {}) {
  const env = { ...world.system.env, PORT: '0', ...settings };
  const gateway = await startApp(await APPS.gateway(), { env });
  return { url: gateway.url, [Symbol.asyncDispose]: () => gateway.close() };
}

describe('a password', () => {
  test('gets 8 guesses from one address, however fast, and then not even the right one', async () => {
    const { person } = await world.members.newcomer();
    const guesser = stranger();
    expect(await statusesOf(30, () => login(guesser, person.userName))).toEqual({
      200: 8,
      429: 22,
    });

    const refused = await login(guesser, ` ${person.userName.toUpperCase()}`, PASSWORD);
    expect([refused.status, refused.body.code]).toEqual([429, 'TOO_FAST']);
    expect(Number(refused.headers.get('retry-after')) / 60).toBeCloseTo(15, -1);
    expect(await getsIn(stranger(), person)).toBe(true);
  });

  test('gets 20 guesses a day from one address, which cannot shut out any other', async () => {
    const { person } = await world.members.newcomer();
    const guesser = stranger();
    const answered = [];
    for (let round = 0; round < 4; round += 1) {
      answered.push((await statusesOf(9, () => login(guesser, person.userName)))[200] ?? 0);
      world.clock.advance(15 * MINUTE);
    }
    expect(answered).toEqual([8, 8, 4, 0]);
    expect(await getsIn(stranger(), person)).toBe(true);
    world.clock.advance(DAY);
    expect(await getsIn(guesser, person)).toBe(true);
  });

  test('gets 50 guesses from all addresses together, while its owner still gets in', async () => {
    const { person } = await world.members.newcomer();
    const home = stranger();
    const phone = cookieIn(await login(home, person.userName, PASSWORD));
    expect(await statusesOf(60, () => login(stranger(), person.userName))).toEqual({
      200: 50,
      429: 10,
    });
    expect(await getsIn(stranger(), person)).toBe(false);

    expect(await getsIn(home, person)).toBe(true);
    expect(await getsIn(stranger().with(phone), person)).toBe(true);

    const borrowed = stranger();
    await borrowed.call('requestPasswordReset', { ...person });
    await setPassword(borrowed, await newestLink(person), 'a new password');
    expect(await getsIn(borrowed, person, 'a new password')).toBe(true);
    // The phone may be the very reason for the reset.
    expect(await getsIn(stranger().with(phone), person, 'a new password')).toBe(false);
  });

  test("on the guesser's own Wi-Fi works in its owner's browser, and after a reset", async () => {
    const [{ person }, other] = [await world.members.newcomer(), await world.members.newcomer()];
    const wifi = stranger();
    const own = cookieIn(await login(wifi, person.userName, PASSWORD));
    const guessers = cookieIn(await login(wifi, other.person.userName, PASSWORD));
    await times(8, () => login(wifi, person.userName));

    expect(await getsIn(wifi.with(guessers), person)).toBe(false);
    expect(await getsIn(wifi.with(own), person)).toBe(true);
    await wifi.call('requestPasswordReset', { ...person });
    await setPassword(wifi, await newestLink(person));
    expect(await getsIn(wifi, person)).toBe(true);
  });

  test("keeps its browser's cookie from scripts and from other sites", async () => {
    const { headers } = await login(stranger(), 'anybody');
    expect(headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Strict$/);
    const forged = await login(stranger().with({ 'sec-fetch-site': 'cross-site' }), 'anybody');
    expect(forged.headers.has('set-cookie')).toBe(false);

    await using secure = await anotherGateway({ PUBLIC_URL: 'https://veersetu.example' });
    const overHttps = await login(new Client(secure.url), 'anybody');
    expect(overHttps.headers.get('set-cookie')).toMatch(/^__Host-.*; Secure$/);
  });
});

test.each<[PublicCallName, (person: Person) => Fields, allowed: number]>([
  ['login', ({ userName }) => ({ userName, userPass: 'a wrong guess' }), 8],
  ['requestPasswordReset', ({ userName }) => ({ userName }), 10],
  ['recoverUsername', ({ email }) => ({ userEmail: email }), 5],
  ['requestSignInCode', ({ email }) => ({ email }), 5],
])('the limit on %s is the same for a member and for nobody', async (name, inputFor, allowed) => {
  async function repliesFor(person: Person) {
    const [caller, replies] = [stranger(), []] as [Client, unknown[]];
    for (let sent = 0; sent <= allowed; sent += 1) {
      const { status, body, headers } = await caller.send(name, inputFor(person));
      replies.push([status, body, Math.round(Number(headers.get('retry-after')) / 300)]);
    }
    return replies as [number][];
  }
  const replies = await repliesFor((await world.members.newcomer()).person);
  expect(replies.findIndex(([status]) => status === 429)).toBe(allowed);
  expect(await repliesFor(somePerson())).toEqual(replies);
});

describe('an inbox', () => {
  const mailsFor = async (pattern: RegExp) => {
    await world.settle();
    return world.mail.received.filter(({ address }) => pattern.test(address)).length;
  };

  test('gets few reset links, and its owner always holds one that works', async () => {
    const { person } = await world.members.newcomer();
    const flood = () =>
      statusesOf(12, () => stranger().send('requestPasswordReset', { ...person }));
    const links = async () => (await world.mailsTo(person, '/reset/')).length - 1;
    expect([await flood(), await links()]).toEqual([{ 200: 12 }, 6]);

    await world.pass(24 * MINUTE);
    await flood();
    expect(await links()).toBe(6);
    await world.pass(MINUTE);
    await flood();
    expect(await links()).toBe(7);

    // Using a link ends the others, so the next one must not wait.
    expect((await setPassword(stranger(), await newestLink(person))).status).toBe(200);
    await flood();
    expect((await setPassword(stranger(), await newestLink(person))).status).toBe(200);
  });

  test('gets 20 codes a day from strangers, and more only for its own browser', async () => {
    const { person } = await world.members.newcomer();
    const own = stranger().with(cookieIn(await login(stranger(), person.userName, PASSWORD)));
    for (let hour = 0; hour < 5; hour += 1) {
      await world.pass(HOUR);
      await times(7, () => stranger().send('requestSignInCode', { ...person }));
    }
    expect(await world.mailsTo(person, 'sign-in code')).toHaveLength(20);
    expect((await own.send('requestSignInCode', { ...person })).status).toBe(202);
  });

  test('is one inbox under every +tag, and at Gmail with any dots', async () => {
    const spellings = ['one.inbox+N@gmail.com', 'o.neinbox+N@googlemail.com'];
    const people = Array.from({ length: 14 }, (_, n) =>
      somePerson({ email: spellings[n % 2]!.replace('N', String(n)) }),
    );
    expect(await statusesOf(14, (n) => stranger().send('signUp', { ...people[n] }))).toEqual({
      200: 10,
      429: 4,
    });
    expect(await mailsFor(/inbox\+/)).toBe(10);
    await times(14, (n) => stranger().send('requestPasswordReset', { ...people[n] }));
    expect(await mailsFor(/inbox\+/)).toBe(16);
  });

  test('is not used up by sign-ups that mailed nothing', async () => {
    const [taken, { email }] = [(await world.members.newcomer()).person, somePerson()];
    for (let tried = 0; tried < 11; tried += 1) {
      expect((await stranger().call('signUp', { ...taken, email })).code).toBe('USERNAME_TAKEN');
    }
    expect((await stranger().call('signUp', { ...somePerson(), email })).code).toBe('CREATED');
  });

  test('gets 5 changes of address a day, and one member asks for 10', async () => {
    const member = await world.members.newcomer();
    const change = (userMail: string) => member.send('updateProfile', { userMail });
    expect(await statusesOf(7, (n) => change(`target+${n}@example.org`))).toEqual({
      200: 5,
      429: 2,
    });
    expect(await mailsFor(/^target\+/)).toBe(5);
    expect(await statusesOf(7, () => change(somePerson().email))).toEqual({ 200: 5, 429: 2 });
    expect((await change(somePerson().email)).headers.has('retry-after')).toBe(true);
    expect((await change(member.email)).status).toBe(200);
  });
});

describe('an address', () => {
  const contact = (from: Client) => from.send('contactTeam', {});

  test.each<[PublicCallName, allowed: number]>([
    ['signUp', 600],
    ['checkUsername', 5000],
    ['requestSignInCode', 600],
    ['signInWithCode', 1000],
    ['requestPasswordReset', 300],
    ['recoverUsername', 300],
    ['applyForRapidPass', 300],
    ['verifyDonor', 1000],
    ['verifyOrganization', 1000],
  ])('may call %s %i times an hour, times RATE_LIMIT_FACTOR', async (name, allowed) => {
    const caller = at(`${newNetwork()}::1`, strict.url);
    expect((await statusesOf(allowed / 100 + 2, () => caller.send(name)))[429]).toBe(2);
  });

  let strict: Awaited<ReturnType<typeof anotherGateway>>;
  beforeAll(async () => void (strict = await anotherGateway({ RATE_LIMIT_FACTOR: '0.01' })));
  afterAll(() => strict[Symbol.asyncDispose]());

  test("does not change a member's own count, of which an administrator has none", async () => {
    const [one, other] = [await world.members.newcomer(), await world.members.newcomer()];
    const report = ({ credential }: Client) =>
      new Client(strict.url, credential, { 'x-forwarded-for': `${newNetwork()}::1` }).send(
        'reportIssue',
      );
    expect(await statusesOf(2, () => report(one))).toEqual({ 200: 1, 429: 1 });
    expect((await report(other)).status).toBe(200);
    const admin = await world.administrator();
    expect(await statusesOf(2, () => report(admin))).toEqual({ 200: 2 });
  });

  test('has a default for every other call, as a member has, but not for getting in or asking for blood', async () => {
    const { credential } = await world.members.newcomer();
    const [visitor, member] = [
      at(`${newNetwork()}::1`, strict.url),
      new Client(strict.url, credential),
    ];
    const refused = async (count: number, caller: Client, name: PublicCallName) =>
      (await statusesOf(count, () => caller.send(name)))[429] ?? 0;
    expect(await refused(122, visitor, 'listCamps')).toBe(2);
    expect(await refused(122, visitor, 'checkPasswordToken')).toBe(0);
    expect(await refused(20, member, 'getMyAccount')).toBe(2);
    expect(await refused(20, member, 'checkSession')).toBe(0);
    expect(await refused(20, member, 'requestBlood')).toBe(0);
  });

  test('has one count over all replicas and its whole /64, and is stored nowhere', async () => {
    await using replica = await anotherGateway();
    const [network, urls] = [newNetwork(), [world.system.url, replica.url]];
    expect(await statusesOf(24, (n) => contact(at(`${network}::${n}`, urls[n % 2])))).toEqual({
      200: 20,
      429: 4,
    });
    const { headers } = await contact(at(`${network}::1`));
    expect(Number(headers.get('retry-after')) / 60).toBeCloseTo(60, -1);
    expect((await contact(stranger())).status).toBe(200);
    expect(await tracesOf(world, ['2001:db8'])).toEqual([]);
  });

  test('is the one that the trusted proxy saw, whatever the caller wrote before it', async () => {
    const seen = await statusesOf(22, (n) => contact(at(`198.51.100.${n}, 203.0.113.9`)));
    expect(seen).toEqual({ 200: 20, 429: 2 });

    await using direct = await anotherGateway({ TRUST_PROXY: '0' });
    const claimed = await statusesOf(22, (n) => contact(at(`198.51.100.${n}`, direct.url)));
    expect(claimed).toEqual({ 200: 20, 429: 2 });
  });
});

test('without Redis people still get in, and every limit still holds', async () => {
  const { person } = await world.members.newcomer();
  const [guesser, pest] = [stranger(), stranger()];
  await times(8, () => login(guesser, person.userName));
  await world.settle();

  await redis.stop();
  try {
    expect(await getsIn(stranger(), person)).toBe(true);
    expect((await stranger().call('signUp', { ...somePerson() })).code).toBe('CREATED');
    expect((await login(guesser, person.userName)).status).toBe(429);
    expect(await statusesOf(22, () => pest.send('contactTeam'))).toEqual({ 200: 20, 429: 2 });
  } finally {
    redis = await startRedis(folder, { throwaway: true });
  }
  await until('the services to find Redis again', () =>
    world.settle().then(
      () => true,
      () => false,
    ),
  );
  expect((await login(guesser, person.userName)).status).toBe(429);
});

describe('under a tenth of every limit by address', () => {
  beforeAll(() => world.restart({ RATE_LIMIT_FACTOR: '0.1' }), 120_000);

  test('a tenth of 200 students on one Wi-Fi all join, mistakes included', async () => {
    const wifi = stranger();
    const students = Array.from({ length: 20 }, () => somePerson());
    async function join(student: Person, index: number) {
      for (const end of [-3, -2, undefined]) {
        await wifi.call('checkUsername', { userName: student.userName.slice(0, end) });
      }
      await wifi.call('signUp', { ...student, email: 'a slip' });
      await wifi.call('signUp', { ...student });
      const cookie = (await world.mail.waitFor(student.email, '/reset/')).tokenAfter('/reset/');
      await wifi.call('checkPasswordToken', { cookie });
      await setPassword(wifi, cookie);
      if (index % 2 === 0) await login(wifi, student.userName);
      return getsIn(wifi, student);
    }
    expect(await Promise.all(students.map(join))).toEqual(Array(20).fill(true));
  });

  test('one address gets a tenth of 600 wrong passwords over all names', async () => {
    const { person } = await world.members.newcomer();
    const wifi = stranger();
    const own = cookieIn(await login(wifi, person.userName, PASSWORD));
    expect(await statusesOf(62, (n) => login(wifi, `name${n}`))).toEqual({ 200: 60, 429: 2 });
    expect([await getsIn(wifi, person), await getsIn(wifi.with(own), person)]).toEqual([
      false,
      true,
    ]);
  });
});
