import { beforeAll, describe, expect, test } from '@jest/globals';
import { addDays } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import {
  approvedCampaign,
  approvedPartner,
  campForm,
  organizationForm,
} from '@veersetu/testing/applications';
import { expectCode } from '@veersetu/testing/client';
import { textFile } from '@veersetu/testing/files';
import { PASSWORD, type Member } from '@veersetu/testing/members';
import { readPdf } from '@veersetu/testing/pdf';
import { beyond } from '@veersetu/testing/towns';
import { useWorld } from './support/world.js';

const world = useWorld();
let admin: Member;
beforeAll(async () => {
  admin = await world.administrator();
});

const inDays = (days: number) => addDays(world.clock.today(), days);

async function campIn(town: { pincode: string; city: string }, days = 0, given = {}) {
  const organizer = await world.members.donor(town);
  const form = { pin: town.pincode, city: town.city, campDate: inDays(days), ...given };
  return { organizer, campId: await approvedCampaign(organizer, admin, form) };
}

const listedNear = async ({ pincode }: { pincode: string }, range = {}) =>
  (await world.visitor.call('listCamps', { pinCode: pincode, ...range })).items.map(
    (it) => it.campId,
  );
const invitations = async (member: Member, campId: string) =>
  (await world.mailsTo(member, `/camps/${campId}`)).length;

describe('before the day', () => {
  test('a camp is listed by place and date, and invites, only once it names its centre', async () => {
    const town = world.town();
    const donor = await town.donor();
    const { organizer, campId } = await campIn(town, 5, { centre: '' });
    expect(await listedNear(town)).toEqual([]);
    expect((await donor.send('getCamp', { campId })).status).toBe(404);
    expect(await invitations(donor, campId)).toBe(0);
    expect((await donor.send('amendCamp', { campId, centre: 'Mine' })).status).toBe(403);

    await organizer.call('amendCamp', { campId, centre: 'District Blood Centre' });
    await organizer.call('amendCamp', { campId, hours: '9 am to 2 pm' });

    expect(await listedNear(town)).toEqual([campId]);
    expect(await listedNear(town, { to: inDays(4) })).toEqual([]);
    expect(await listedNear(world.town())).toEqual([]);
    expect(await invitations(donor, campId)).toBe(1);
    const seen = await world.visitor.call('getCamp', { campId });
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`8123456780|${organizer.uid}`));
  });

  test("invitations reach nearby donors who can give that day, and spare each one's last alert", async () => {
    const town = world.town();
    const [free, resting, restedByThen] = (await town.donors(3)) as [Member, Member, Member];
    const far = await town.donor(beyond(town, 20));
    await resting.call('recordDonation', { date: inDays(-10), bloodType: 'WHOLE BLOOD' });
    await restedByThen.call('recordDonation', { date: inDays(-88), bloodType: 'WHOLE BLOOD' });

    const { organizer, campId } = await campIn(town, 5);
    const counts = [free, restedByThen, resting, far].map((it) => invitations(it, campId));
    expect(await Promise.all(counts)).toEqual([1, 1, 0, 0]);

    const another = (days: number) =>
      approvedCampaign(organizer, admin, { pin: town.pincode, campDate: inDays(days) });
    expect(await invitations(free, await another(6))).toBe(1);
    expect(await invitations(free, await another(7))).toBe(0);
    expect(await world.wasAlerted(free, (await town.request()).rid)).toBe(true);
    expect(await world.wasAlerted(free, (await town.request()).rid)).toBe(false);
  });

  test('a cancellation reaches those who were invited or meant to come, once', async () => {
    const town = world.town();
    const invited = await town.donor();
    const { organizer, campId } = await campIn(town, 3);
    await world.settle();
    const coming = await town.donor();
    await coming.call('attendCamp', { campId });

    await organizer.call('cancelCamp', { campId });
    await organizer.call('cancelCamp', { campId });

    for (const member of [invited, coming]) {
      expect(await world.mailsTo(member, 'will not take place')).toHaveLength(1);
    }
    expect(await listedNear(town)).toEqual([]);
    expect((await invited.send('attendCamp', { campId })).body.code).toBe('CAMP_CLOSED');
  });

  test('new hours reach those who meant to come, and a cancelled camp reads as cancelled', async () => {
    const town = world.town();
    const { organizer, campId } = await campIn(town, 3);
    const coming = await town.donor();
    await coming.call('attendCamp', { campId });

    for (let times = 0; times < 2; times += 1)
      await organizer.call('amendCamp', { campId, hours: '2 pm to 6 pm' });
    expect(await world.mailsTo(coming, 'of this camp have changed')).toMatchObject([
      { text: expect.stringContaining('2 pm to 6 pm') },
    ]);
    await organizer.call('cancelCamp', { campId });
    expect((await organizer.call('listMyApplications')).items).toMatchObject([
      { campStatus: 'cancelled' },
    ]);
  });

  test("a partner's camp bears its name, and stops while the partner is suspended", async () => {
    const town = world.town();
    const owner = await world.members.newcomer();
    const { partnerId, vid } = await approvedPartner(owner, admin);
    const campId = await approvedCampaign(owner, admin, { pin: town.pincode, campDate: inDays(0) });
    expect(await owner.call('getCamp', { campId })).toMatchObject({
      host: 'Test Seva Trust',
      hostVid: vid,
    });

    const donor = await town.donor();
    await donor.call('attendCamp', { campId });

    await admin.call('suspendPartner', { partnerId });
    expect(await listedNear(town)).toEqual([]);
    expect(await world.mailsTo(donor, 'Please do not set out')).toHaveLength(1);
    expect((await owner.send('exportRoster', { campId })).status).toBe(403);

    await admin.call('restorePartner', { partnerId });
    expect(await listedNear(town)).toEqual([campId]);
    expect(await world.mailsTo(donor, 'now goes ahead')).toHaveLength(1);
  });
});

describe('the desk', () => {
  test('a volunteer checks a member in, and only the organizer confirms', async () => {
    const town = world.town();
    const { organizer, campId } = await campIn(town);
    const donor = await town.donor({ name: 'Meera Nair', phone: '9876501234' });
    const helper = await world.members.newcomer();
    expect((await helper.send('attendCamp', { campId })).body.code).toBe('PROFILE_NEEDED');
    expect((await helper.send('joinCamp', { campId })).status).toBe(403);
    expect((await helper.send('listAttendees', { campId })).status).toBe(403);
    await approvedCampaign(helper, admin, { orgerType: 'VOLUNTEER', campDate: inDays(0) });
    expect((await helper.call('joinCamp', { campId })).role).toBe('volunteer');
    await Promise.all([donor.call('attendCamp', { campId }), donor.call('attendCamp', { campId })]);

    const { items } = await helper.call('listAttendees', { campId, q: '1234' });
    expect(items).toMatchObject([{ name: 'Meera Nair', phoneEnd: '1234', status: 'coming' }]);
    const her = { campId, id: items[0]!.id };
    await helper.call('checkIn', her);
    expect((await helper.send('confirmCampDonation', her)).status).toBe(403);
    expect((await helper.send('exportRoster', { campId })).status).toBe(403);
    const confirm = () => organizer.call('confirmCampDonation', her);
    const [{ vid }, again] = await Promise.all([confirm(), confirm()]);

    expect(again.vid).toBe(vid);
    const mails = await world.mailsTo(donor, `/DCC/${vid}`);
    expect(mails).toHaveLength(1);
    expect((await readPdf(mails[0]!.attachments[0]!.content)).text).toContain('MeeraNair');
    expect((await donor.call('getDonorStatus')).eligibility?.wholeBlood).toMatchObject({
      from: inDays(90),
    });
    expect((await organizer.call('getCampDesk', { campId })).counts.donated).toBe(1);
    expect((await organizer.send('undoCheckIn', her)).body.code).toBe('ALREADY_DONATED');
    expect((await organizer.send('cancelCamp', { campId })).body.code).toBe('ALREADY_DONATED');
  });

  test('a walk-in is mailed a certificate and an invitation, and on joining brings the rest along', async () => {
    const town = world.town();
    const { organizer, campId } = await campIn(town);
    const walkIn = { campId, name: 'Ravi Kumar', email: 'ravi.walkin@example.org' };
    expect((await organizer.send('addWalkIn', { campId, name: 'X' })).body.fieldCodes).toEqual({
      phone: 'phoneOrEmail',
    });
    const { id } = await organizer.call('addWalkIn', walkIn);
    expect((await organizer.call('addWalkIn', walkIn)).id).toBe(id);

    const { vid } = await organizer.call('confirmCampDonation', { campId, id });

    const [mail] = await world.mailsTo(walkIn, '/create/user');
    expect((await readPdf(mail!.attachments[0]!.content)).text).toContain('RaviKumar');
    expect(await world.visitor.call('verifyDonor', { vid })).toMatchObject({
      details: { UserName: 'Ravi Kumar', UserDN: 1 },
    });
    const { pincode, city } = town;
    const member = await world.members.signedUp({
      pincode,
      city,
      email: walkIn.email,
      name: 'Kumar Ravi',
    });
    await member.completeProfile();
    await world.settle();
    expect((await member.call('listMyDonations')).items).toMatchObject([{ vid }]);
    expect(await world.wasAlerted(member, (await town.request()).rid)).toBe(false);
  });
});

describe('who is who at the desk', () => {
  async function desk() {
    const town = world.town();
    const { organizer, campId } = await campIn(town);
    const add = (person: object) => organizer.call('addWalkIn', { campId, ...person });
    const confirm = (id: string, more = {}) =>
      organizer.send('confirmCampDonation', { campId, id, ...more });
    return { town, organizer, campId, add, confirm };
  }
  const donationsOf = async (member: Member) => {
    await world.settle();
    return (await member.call('listMyDonations')).total;
  };

  test('relatives with one address are two donors, a like name is asked about, and each keeps their own', async () => {
    const { town, organizer, campId, add, confirm } = await desk();
    const email = 'rao.family@example.org';
    const father = await add({ name: 'Mohan Rao', email, bloodGroup: 'A+' });
    const daughter = await add({ name: 'Sita Rao', email, bloodGroup: 'O-' });
    expect((await organizer.call('listAttendees', { campId })).items).toMatchObject([
      { name: 'Mohan Rao', bloodGroup: 'A+' },
      { name: 'Sita Rao', bloodGroup: 'O-' },
    ]);
    expect((await add({ name: 'RAO sita', email })).id).toBe(daughter.id);
    const alike = { campId, name: 'Gita Rao', email };
    expect((await organizer.send('addWalkIn', alike)).body.code).toBe('MAY_BE_LISTED');
    expect((await add({ ...alike, anotherPerson: true })).name).toBe('Gita Rao');

    await confirm(father.id);
    await confirm(daughter.id);
    const joined = await town.donor({ name: 'Mohan Rao', email });
    expect(await donationsOf(joined)).toBe(1);
    await joined.call('eraseMe', { userPass: PASSWORD });
    await world.settle();
    expect(await world.visitor.call('verifyDonor', { vid: daughter.id })).toMatchObject({
      details: { UserName: 'Sita Rao' },
    });
  });

  test("a member's address under another name is a separate donor, unless the desk says otherwise", async () => {
    const { town, organizer, campId, add, confirm } = await desk();
    const member = await town.donor({ name: 'Mohan Iyer' });
    const roster = textFile(`Name,Email\nArjun Iyer,${member.email}`, 'roster.csv');
    expect((await organizer.call('importRoster', { campId }, roster)).rows).toMatchObject([
      { outcome: 'walkIn', mayBeMember: true },
    ]);
    const row = await add({ name: 'Bunty', email: member.email });
    expect(row.member).toBe('maybe');
    await confirm(row.id);
    expect(await donationsOf(member)).toBe(0);

    expect(
      await organizer.call('editAttendee', { campId, id: row.id, isMember: true }),
    ).toMatchObject({ member: 'yes', editable: false });
    expect(await donationsOf(member)).toBe(1);
    expect(await world.visitor.call('verifyDonor', { vid: row.id })).toMatchObject({
      details: { UserName: 'Mohan Iyer' },
    });
  });

  test('a member is known by name and phone, rests, and a second camp is warned', async () => {
    const [first, second] = [await desk(), await desk()];
    const member = await first.town.donor({ name: 'Leela Menon', phone: '9876509911' });
    const people = [
      { name: 'menon leela', phone: '098765 09911' },
      { name: 'No Member', phone: '9876509912' },
    ];
    for (const person of people) await first.confirm((await first.add(person)).id);
    expect(await donationsOf(member)).toBe(1);
    expect(await world.wasAlerted(member, (await first.town.request()).rid)).toBe(false);

    const roster = textFile('Name,Phone\nLeela Menon,9876509911\nHer Son,9876509911', 'r.csv');
    const { rows } = await second.organizer.call(
      'previewRoster',
      { campId: second.campId },
      roster,
    );
    expect(rows.map(({ mayNotGive }) => mayNotGive)).toEqual([true, false]);
    for (const person of people) {
      const { id } = await second.add(person);
      expect((await second.confirm(id)).body.code).toBe('MAY_NOT_GIVE');
      expect((await second.confirm(id, { despiteWarning: true })).body.status).toBe('donated');
    }
  });

  test('a first or corrected address gets the certificate, and a revoked row says so', async () => {
    const { organizer, campId, add, confirm } = await desk();
    const person = { name: 'Tara Das', phone: '9876509921' };
    const { id } = await add(person);
    await confirm(id);
    await world.settle();

    expect(await add({ ...person, email: 'tara.typo@example.org' })).toMatchObject({
      id,
      mailable: true,
    });
    expect(await world.mailsTo({ email: 'tara.typo@example.org' })).toHaveLength(1);
    await organizer.call('editAttendee', {
      campId,
      id,
      name: 'Tara Dass',
      email: 'tara@example.org',
    });
    const [mail] = await world.mailsTo({ email: 'tara@example.org' });
    expect((await readPdf(mail!.attachments[0]!.content)).text).toContain('TaraDass');

    await admin.call('revokeDonation', { vid: id });
    await world.settle();
    expect(await world.visitor.call('verifyDonor', { vid: id })).toMatchObject({
      code: 'CERTIFICATE_UNKNOWN',
      revoked: true,
    });
    expect(
      (await organizer.send('addWalkIn', { campId, ...person, name: 'Tara Dass' })).body.code,
    ).toBe('DONATION_REVOKED');
  });

  test('an undone walk-in leaves the list and can be put back', async () => {
    const { organizer, campId, add } = await desk();
    const row = await add({ name: 'Uma Shah', phone: '9876509931', bloodGroup: 'B-' });
    await organizer.call('undoCheckIn', { campId, id: row.id });
    expect((await organizer.call('listAttendees', { campId })).total).toBe(0);
    await organizer.call('checkIn', { campId, id: row.id });
    expect((await organizer.call('listAttendees', { campId })).items).toEqual([row]);
  });

  test('a certificate keeps its name and group, until it is reissued by someone who may', async () => {
    const { town, add, confirm } = await desk();
    const member = await town.donor({ name: 'Vikram Sing', bloodGroup: 'B+' });
    const { id: vid } = await add({ name: 'Vikram Sing', email: member.email, bloodGroup: 'B+' });
    await confirm(vid);
    await world.settle();
    const rename = (name: string) =>
      world.serviceClient.call('fillInvitedProfile', {
        ...member.person,
        uid: member.uid,
        name,
        bloodGroup: 'O-',
      });
    const card = () => world.visitor.call('verifyDonor', { vid });

    await rename('Someone Else');
    expect(await card()).toMatchObject({
      details: { UserName: 'Vikram Sing', BloodGroup: 'B+' },
      groupVerified: false,
    });
    expect((await member.send('reissueCertificate', { vid })).body.code).toBe('NAME_TOO_DIFFERENT');
    await rename('Vikram Singh');
    await member.call('reissueCertificate', { vid });
    const mails = await world.mailsTo(member, `/DCC/${vid}`);
    expect((await readPdf(mails[1]!.attachments[0]!.content)).text).toContain('VikramSingh');
    await rename('Vikram Singha');
    expect((await member.send('reissueCertificate', { vid })).body.code).toBe('NAME_TOO_DIFFERENT');
    await admin.call('reissueCertificate', { vid });
    expect(await card()).toMatchObject({ details: { UserName: 'Vikram Singha' } });
  });
});

describe('a roster', () => {
  test('is previewed without effect, imported but for its bad rows, and safe to repeat', async () => {
    const town = world.town();
    const { organizer, campId } = await campIn(town);
    const member = await town.donor();
    const coming = await town.donor({ name: 'Meera Nair', phone: '9876501234' });
    await coming.call('attendCamp', { campId });
    const file = textFile(
      [
        'Name,Phone,Email',
        `${member.person.name},,${member.email.toUpperCase()}`,
        'meera nair,+91 98765 01234,',
        'Her Brother,9876501234,',
        'Meera Nair,098765 01234,',
        `${organizer.person.name},,${organizer.email}`,
        'Bad Phone,12345,',
      ].join('\n'),
      'roster.csv',
    );
    const donated = async () => (await organizer.call('getCampDesk', { campId })).counts.donated;

    const preview = await organizer.call('previewRoster', { campId }, file);
    expect(preview.rows.map(({ outcome }) => outcome)).toEqual(['member', 'member', 'walkIn']);
    expect(preview.badRows.map(({ where, cause }) => `${where}: ${cause}`)).toEqual([
      'line 5: The same person is on line 3.',
      'line 6: Nobody can confirm their own donation. Ask an administrator.',
      'line 7: "12345" is not a 10-digit phone number.',
    ]);
    expect(await donated()).toBe(0);

    const imports = await Promise.all(
      [1, 2].map(() => organizer.call('importRoster', { campId }, file)),
    );
    expect(imports).toContainEqual(preview);
    expect(await donated()).toBe(3);
    for (const donor of [member, coming])
      expect(await world.mailsTo(donor, '/DCC/')).toHaveLength(1);
    expect((await member.send('importRoster', { campId }, file)).status).toBe(403);
  });

  test('exports cells as text, and its export confirms only those marked as having given', async () => {
    const { organizer, campId } = await campIn(world.town());
    await organizer.call('addWalkIn', { campId, name: '=SUM(A1)', phone: '9876500001' });
    await organizer.call('addWalkIn', { campId, name: 'सीता देवी', phone: '9876500002' });

    const text = (await organizer.send('exportRoster', { campId })).bytes.toString();
    expect(text).toContain(`'=SUM(A1),"=""9876500001""",,,no`);

    const filled = textFile(text.replace(/(सीता.*),no/, '$1,yes'), 'roster.csv');
    const { rows } = await organizer.call('importRoster', { campId }, filled);
    expect(rows.map(({ outcome }) => outcome)).toEqual(['notDonated', 'walkIn']);
    expect((await organizer.call('getCampDesk', { campId })).counts).toMatchObject({
      checkedIn: 1,
      donated: 1,
    });
    expect(
      (await organizer.send('previewRoster', { campId }, textFile('a,b\n1,2', 'x'))).body,
    ).toEqual({
      code: 'UNREADABLE_TABLE',
      message: 'The header row has no column "name".',
      tableFault: { kind: 'missingColumns', values: { names: '"name"' } },
      columns: [expect.objectContaining({ header: 'a', samples: ['1'] }), expect.anything()],
    });
  });
});

test('invitations wait until two weeks before, and the desk is open from the day to two weeks after', async () => {
  const town = world.town();
  const donor = await town.donor();
  const { organizer, campId } = await campIn(town, 16);
  const walkIn = async () => {
    await organizer.signIn();
    return (await organizer.send('addWalkIn', { campId, name: 'A', phone: '9876500003' })).status;
  };
  expect(await invitations(donor, campId)).toBe(0);
  expect(await walkIn()).toBe(409);

  await world.pass(3 * DAY);
  expect(await invitations(donor, campId)).toBe(1);

  await world.pass(27 * DAY);
  expect(await walkIn()).toBe(201);
  expect(await listedNear(town)).toEqual([]);
  await world.pass(DAY);
  expect(await walkIn()).toBe(409);
});

test('after midnight a volunteer keeps the camp, and approving a past or suspended one warns and mails the truth', async () => {
  await admin.signIn();
  const { campId } = await campIn(world.town());
  const [helper, owner] = [await world.members.newcomer(), await world.members.newcomer()];
  await approvedCampaign(helper, admin, { orgerType: 'VOLUNTEER', campDate: inDays(0) });
  await helper.call('joinCamp', { campId });
  const { partnerId } = await approvedPartner(owner, admin);
  const apply = async (member: Member, days: number) =>
    expectCode(await member.call('registerCamp', campForm({ campDate: inDays(days) })), 'SUBMITTED')
      .rid;
  const [past, suspended] = [await apply(helper, 0), await apply(owner, 5)];
  const twin = expectCode(
    await helper.call('registerOrganization', organizationForm()),
    'SUBMITTED',
  ).rid;
  await admin.call('suspendPartner', { partnerId });
  await world.pass(DAY);

  expect((await helper.call('listMyCamps')).items).toMatchObject([{ campId }]);
  const warnings = async (rid: string) => (await admin.call('getApplication', { rid })).warnings;
  expect(await Promise.all([past, suspended, twin].map(warnings))).toEqual([
    ['datePassed'],
    ['partnerSuspended'],
    ['sameName', 'sameRegistration'],
  ]);
  for (const rid of [past, suspended]) await admin.call('approveCamp', { rid });
  expect(await world.mailsTo(helper, 'Its date has passed')).toHaveLength(1);
  expect(await world.mailsTo(owner, 'It is not listed')).toHaveLength(1);
});
