import { beforeAll, describe, expect, test } from '@jest/globals';
import { addDays } from '@veersetu/domain/time/days';
import { DAY } from '@veersetu/domain/time/durations';
import { approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { textFile } from '@veersetu/testing/files';
import type { Member } from '@veersetu/testing/members';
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
    const member = await world.members.signedUp({ pincode, city, email: walkIn.email });
    await member.completeProfile();
    await world.settle();
    expect((await member.call('listMyDonations')).items).toMatchObject([{ vid }]);
    expect(await world.wasAlerted(member, (await town.request()).rid)).toBe(false);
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
        `A Member,,${member.email.toUpperCase()}`,
        'meera nair,+91 98765 01234,',
        'Her Brother,9876501234,',
        'Meera Nair,098765 01234,',
        `The Organizer,,${organizer.email}`,
        'Bad Phone,12345,',
      ].join('\n'),
      'roster.csv',
    );
    const donated = async () => (await organizer.call('getCampDesk', { campId })).counts.donated;

    const preview = await organizer.call('previewRoster', { campId }, file);
    expect(preview.rows.map(({ outcome }) => outcome)).toEqual(['member', 'member', 'walkIn']);
    expect(preview.badRows.map(({ where, cause }) => `${where}: ${cause}`)).toEqual([
      'line 5: The same person or email address is on line 3.',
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
    ).toEqual({ code: 'UNREADABLE_TABLE', message: 'The header row has no column "Name".' });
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
