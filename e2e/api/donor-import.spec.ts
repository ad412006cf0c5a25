import { beforeAll, expect, test } from '@jest/globals';
import { addDays } from '@veersetu/domain/time/days';
import { DAY, MINUTE } from '@veersetu/domain/time/durations';
import { Client } from '@veersetu/testing/client';
import { textFile } from '@veersetu/testing/files';
import type { Member } from '@veersetu/testing/members';
import { useWorld } from './support/world.js';

const world = useWorld({ INVITATIONS_PER_HOUR: '60' });
let admin: Member;
beforeAll(async () => {
  admin = await world.administrator();
});

const HEADER = 'Name,Email,Mobile,Blood group,DOB,Sex,Pincode,City,Last donation';
const send = (rows: string[], options = {}) =>
  admin.send(
    'importDonors',
    { source: 'Test Trust', ...options },
    textFile([HEADER, ...rows].join('\n'), 'a.csv'),
  );
const run = async (rows: string[], options = {}) => (await send(rows, options)).body;

const mailedToken = async (email: string) =>
  (await world.mail.waitFor(email, '/join/')).tokenAfter('/join/');

async function linkTokens(id: string | null) {
  const csv = (await admin.send('exportInvitationLinks', { id })).bytes.toString();
  return { csv, tokens: [...csv.matchAll(/\/join\/([\w-]+)/g)].map(([, token]) => token!) };
}

async function accept(client: Client, token: string, given = {}) {
  const details = await world.visitor.call('getInvitation', { token });
  return client.send('acceptInvitation', { ...details, token, consent: true, ...given });
}

test('nobody is alerted before they agree, nor afterwards while they rest', async () => {
  const town = world.town();
  const row = (name: string, daysAgo: number) =>
    `${name},${name}@example.org,9876543210,B+,05/03/1990,M,${town.pincode},${town.city},` +
    addDays(world.clock.today(), -daysAgo);
  const { rid } = await town.request();
  const { importId } = await run([row('rested', 200), row('resting', 10)]);
  await world.pass(2 * MINUTE);
  const alerts = async (name: string) =>
    (await world.mailsTo({ email: `${name}@example.org` }, `/ATD/${rid}`)).length;
  expect(await alerts('rested')).toBe(0);
  expect(await world.mailsTo({ email: 'rested@example.org' }, 'Test Trust')).toHaveLength(1);

  const token = await mailedToken('rested@example.org');
  expect((await accept(world.visitor, token, { consent: false })).body.fieldCodes).toEqual({
    consent: 'required',
  });
  await accept(world.visitor, token);
  expect((await world.visitor.send('getInvitation', { token })).body.code).toBe('LINK_EXPIRED');
  const { session } = (await accept(world.visitor, await mailedToken('resting@example.org'))).body;

  expect([await alerts('rested'), await alerts('resting')]).toEqual([1, 0]);
  expect(await new Client(world.system.url, session!.cookie).call('getDonorStatus')).toMatchObject({
    eligibility: { wholeBlood: { from: addDays(world.clock.today(), 80) } },
    confirmedDonations: 0,
  });
  expect((await admin.call('listDonorImports')).items).toMatchObject([
    { id: importId, byMail: 2, joined: 2, unanswered: 0 },
  ]);
  const stored = await world.database('request').collection('invitations').distinct('details');
  expect(stored).toEqual([null]);
});

test('a dry run changes nothing, and repeats, even at once, invite nobody twice', async () => {
  const member = await world.members.newcomer();
  const rows = ['Asha,asha@example.org,,,,,,,01/01/2025', `Known,${member.email}`, 'Nobody'];
  const counts = { byMail: 1, members: 1, badRows: 1 };
  expect(await run(rows, { dryRun: true })).toMatchObject({ ...counts, importId: null });

  const both = await Promise.all([run(rows), run(rows)]);
  expect(both.map(({ byMail }) => byMail).sort()).toEqual([0, 1]);
  expect(await run(['Asha,asha@example.org,,,,,,,02/02/2025'])).toMatchObject({ invitedBefore: 1 });
  await world.pass(2 * MINUTE);
  expect(await world.mailsTo({ email: 'asha@example.org' })).toHaveLength(1);
  const token = await mailedToken('asha@example.org');
  expect((await world.visitor.call('getInvitation', { token })).lastDonation).toBe('2025-02-02');
});

test('invitations are paced over all imports together, and a withdrawal stops the rest', async () => {
  const rows = (from: number) => [0, 1, 2].map((n) => `P${from + n},paced${from + n}@example.org`);
  const sent = () =>
    world.mail.received.filter(({ address }) => address.startsWith('paced')).length;
  await run(rows(0));
  const { importId: id } = await run(rows(3));
  await world.settle();
  expect(sent()).toBe(1);
  await world.pass(3 * MINUTE);
  expect(sent()).toBe(4);

  await admin.call('withdrawImport', { id });
  await world.pass(10 * MINUTE);
  expect(sent()).toBe(4);
  const token = await mailedToken('paced3@example.org');
  expect((await world.visitor.send('getInvitation', { token })).body.code).toBe('LINK_EXPIRED');
});

test('a no in one click deletes the details, and no later file invites that person again', async () => {
  await run(['Ravi,ravi@example.org'], { language: 'hi' });
  const token = await mailedToken('ravi@example.org');
  expect(await world.mailsTo({ email: 'ravi@example.org' }, 'प्रिय Ravi')).toHaveLength(1);
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const clicked = await fetch(`${world.system.url}/join/${token}`, { method: 'POST', body });
  expect(clicked.status).toBe(200);

  expect((await world.visitor.send('getInvitation', { token })).body.code).toBe('LINK_EXPIRED');
  expect(await run(['Ravi Kumar,RAVI@example.org'])).toMatchObject({ byMail: 0, invitedBefore: 1 });
});

test('a row with only a phone yields a link, whose holder proves an address first', async () => {
  const town = world.town();
  const { importId } = await run([
    `=Meena,,+91 91234 56789,O+,05/03/1990,F,${town.pincode},${town.city}`,
    'Mailed,mailed@example.org',
  ]);
  const { csv, tokens } = await linkTokens(importId);
  expect(csv).toContain("'=Meena,91234 56789,");
  expect(tokens).toHaveLength(1);
  const token = tokens[0]!;

  expect((await accept(world.visitor, token)).body.code).toBe('UNAUTHENTICATED');
  expect((await accept(await town.donor(), token)).body.code).toBe('ALREADY_DONOR');
  const newcomer = await world.members.newcomer();
  expect((await accept(newcomer, token, { name: 'Meena' })).body).toEqual({ session: null });
  expect(await newcomer.call('getProfile')).toMatchObject({
    details: { UserName: 'Meena', BloodGroup: 'O+', UserPhone: '9123456789' },
  });
  expect((await linkTokens(importId)).tokens).toEqual([]);
  await world.settle();
  expect((await admin.call('listAuditLog', { about: importId })).items.at(-1)).toMatchObject({
    action: 'import.started',
    actorName: admin.person.userName,
  });
});

test('a mailed link opens no account that its owner made in the meantime', async () => {
  await run(['Late,late@example.org,9876543210,B+,05/03/1990,M,560001,Bengaluru']);
  await world.pass(2 * MINUTE);
  const token = await mailedToken('late@example.org');
  await world.members.newcomer({ email: 'late@example.org' });
  expect((await accept(world.visitor, token)).body.code).toBe('UNAUTHENTICATED');
});

test('a corrected file updates an invitation, also to an earlier donation', async () => {
  const { importId } = await run(['Kiran Pal,,9123400001,,,,,,01/06/2025']);
  const mended = ['Pal Kiran,,9123400001,,,,,,01/03/2025'];
  expect(await run(mended)).toMatchObject({ byLink: 0, corrected: 1 });
  expect(await run(mended)).toMatchObject({ invitedBefore: 1, corrected: 0 });
  const [token] = (await linkTokens(importId)).tokens;
  expect((await world.visitor.call('getInvitation', { token })).lastDonation).toBe('2025-03-01');

  // Whoever was handed the link must not come to prove an e-mail address by it.
  await run(['Kiran Pal,kiran@example.org,9123400001']);
  expect(await world.visitor.call('getInvitation', { token })).toMatchObject({
    email: null,
    needsSignIn: true,
  });
});

test('a no holds for either contact, and not for a relative', async () => {
  const [token] = (await linkTokens((await run(['Nita Sen,,9123400002'])).importId)).tokens;
  await world.visitor.call('declineInvitation', { token });
  expect(await run(['Sen Nita,nita@example.org,9123400002', 'Amit Sen,,9123400002'])).toMatchObject(
    { byMail: 0, byLink: 1, invitedBefore: 1 },
  );
  expect(await run(['Nita Sen,nita@example.org'])).toMatchObject({ byMail: 0, invitedBefore: 1 });
});

test("a member is known by name and phone, and a relative with the member's address is invited by phone", async () => {
  const member = await world.town().donor({ name: 'Omar Khan', phone: '9123400003' });
  expect(
    await run(['Khan Omar,,9123400003', `Zara Khan,${member.email},9123400003`]),
  ).toMatchObject({
    members: 1,
    byLink: 1,
    remarks: [{ line: 3, cause: 'sharedEmail', skipped: false }],
  });
});

test("an administrator is asked whose invitation it is, and a donor's own records their rest", async () => {
  const town = world.town();
  const gave = addDays(world.clock.today(), -10);
  const { importId } = await run([
    `Lata Bose,,9123400004,O+,05/03/1990,F,${town.pincode},${town.city},${gave}`,
  ]);
  const token = (await linkTokens(importId)).tokens[0]!;
  expect((await accept(admin, token)).body.code).toBe('WHOSE_INVITATION');
  expect((await accept(admin, token, { lastDonation: '1980-01-01' })).body.fieldCodes).toEqual({
    lastDonation: 'beforeBirth',
  });
  const son = await town.donor({ name: 'Rahul Bose', phone: '9123400004' });
  expect((await son.send('claimInvitation', { token, mine: true })).body.code).toBe(
    'WHOSE_INVITATION',
  );
  expect(
    (await son.send('recordDonation', { date: '1950-01-01', bloodType: 'SDP' })).body.fieldCodes,
  ).toEqual({ date: 'beforeBirth' });

  const lata = await town.donor({ name: 'Lata Bose', phone: '9123400004' });
  expect(await lata.call('matchInvitation', { token })).toEqual({
    sameness: 'same',
    isDonor: true,
  });
  await lata.call('claimInvitation', { token });
  expect((await lata.call('listMyDonations')).items).toMatchObject([{ date: gave }]);
});

test('a no after proving an address takes the new account with it, and no other', async () => {
  const { tokens } = await linkTokens((await run(['One,,9123400005', 'Two,,9123400006'])).importId);
  const email = 'just.for.this@example.org';
  const { cookie } = await world.visitor.call('signInWithCode', {
    email,
    code: await world.signInCode(email),
  });
  const [fresh, member] = [new Client(world.system.url, cookie), await world.members.newcomer()];

  expect(await fresh.call('declineInvitationAsMember', { token: tokens[0] })).toEqual({
    accountErased: true,
  });
  expect(await world.serviceClient.call('findAccountsByEmail', { emails: [email] })).toEqual([]);
  expect(await member.call('declineInvitationAsMember', { token: tokens[1] })).toEqual({
    accountErased: false,
  });
});

test('a number that is refused comes with its range', async () => {
  expect((await admin.send('listDonorImports', { limit: 0 })).body).toMatchObject({
    fields: { limit: 'This must be a whole number from 1 to 100.' },
    ranges: { limit: { min: 1, max: 100 } },
  });
});

test('a file that cannot be read is refused with its cause', async () => {
  const { status, body } = await send([]);
  expect([status, body.message]).toEqual([400, 'The file has a header and no rows.']);
});

test('3,000 rows go in at once, take their time to mail, and expire unanswered', async () => {
  const rows = Array.from({ length: 3000 }, (_, n) =>
    n % 3 ? `Donor ${n},bulk${n}@example.org` : `Donor ${n},,${9_100_000_000 + n}`,
  );
  const report = await run(rows);
  expect(report).toMatchObject({ byMail: 2000, byLink: 1000, badRows: 0 });
  expect(Date.parse(report.lastMailAt!) - Number(world.clock.now())).toBeGreaterThan(1990 * MINUTE);
  const { tokens } = await linkTokens(report.importId);
  expect(new Set(tokens).size).toBe(1000);

  const invitations = world.database('request').collection('invitations');
  await invitations.deleteMany({ importId: report.importId, channel: 'mail' });
  await world.pass(91 * DAY);
  await admin.signIn();
  const late = await world.visitor.send('getInvitation', { token: tokens[0] });
  expect(late.body.code).toBe('LINK_EXPIRED');
});

test('a mapping reaches the reader, and a donor listed as Oh joins with the Bombay mark', async () => {
  const file = textFile('A,B,C\nZara,oh@example.org,Oh+', 'a.csv');
  const refused = await admin.send('importDonors', { mapping: '{"A":"nome"}' }, file);
  expect(refused.body.fieldCodes).toEqual({ mapping: 'mapping' });
  await admin.call('importDonors', { mapping: '{"a":"name"}' }, file);
  await world.pass(30 * MINUTE);

  const details = {
    pincode: '560001',
    city: 'Bengaluru',
    phone: '9123400077',
    birthDay: '1990-03-05',
    sex: 'Female',
    bombay: undefined,
  };
  const { session } = (await accept(world.visitor, await mailedToken('oh@example.org'), details))
    .body;
  const profiles = world.database('veer').collection<any>('profiles');
  expect(await profiles.findOne({ _id: session!.key })).toMatchObject({
    bloodGroup: 'O+',
    bombay: true,
  });
});

test('an administrator replaces the list of hospitals, but not by a dry run or past a bad row', async () => {
  const file = textFile('Hospital_Name,Pincode\nSasoon Sample Hospital,411001\nLost,', 'a.csv');
  const load = async (options = {}) =>
    (await admin.call('importList', { list: 'hospitals', ...options }, file)).loaded;
  const suggested = async () =>
    (await world.visitor.call('suggestHospitals', { q: 'Sassoon' })).items;

  expect([await load(), await load({ dryRun: true, skipBadRows: true })]).toEqual([0, 0]);
  expect(await suggested()).toEqual([]);
  expect(await load({ skipBadRows: true })).toBe(1);
  expect(await suggested()).toMatchObject([{ kind: 'hospital', pinCode: '411001', city: 'Pune' }]);
});
