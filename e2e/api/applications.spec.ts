import { beforeAll, describe, expect, test } from '@jest/globals';
import { addDays } from '@veersetu/domain/time/days';
import { approvedPartner, campForm, organizationForm } from '@veersetu/testing/applications';
import { importTestCentres } from '@veersetu/testing/centres';
import { expectCode } from '@veersetu/testing/client';
import type { Member } from '@veersetu/testing/members';
import { useWorld } from './support/world.js';

const world = useWorld();
let admin: Member;
let otherAdmin: Member;
beforeAll(async () => {
  [admin, otherAdmin] = await Promise.all([world.administrator(), world.administrator()]);
});

const inDays = (days: number) => addDays(world.clock.today(), days);
const apply = async (member: Member, given = {}) =>
  expectCode(await member.call('registerOrganization', organizationForm(given)), 'SUBMITTED').rid;

describe('applying', () => {
  test('an organization is mailed to the administrators, approved, and gets a public card', async () => {
    const owner = await world.members.donor({ name: 'Asha Verma' });
    const rid = await apply(owner, { regDate: '15/08/2015', orgType: 'ngo & institute' });
    for (const reader of [admin, otherAdmin]) {
      expect(await world.mailsTo(reader, `/organization/req/${rid}`)).toHaveLength(1);
    }
    expect(await admin.call('getApplication', { rid })).toMatchObject({
      phone: '8022223333',
      account: { email: owner.email },
    });
    expect((await owner.call('listMyApplications')).items).toMatchObject([{ status: 'pending' }]);

    expect((await admin.call('approveOrganization', { rid })).message).toBe('APPROVED');

    const [mail] = await world.mailsTo(owner, '/org/verify/');
    const vid = mail!.tokenAfter('/org/verify/');
    expect(vid).not.toBe(rid);
    expect(await world.visitor.call('verifyOrganization', { vid })).toEqual({
      code: 'FOUND',
      message: 'FOUND',
      details: {
        UserName: 'Asha Verma',
        OrgSAN: '0123456789012345',
        OrgName: 'Test Seva Trust',
        OrgRegDate: '2015-08-15',
        OrgType: 'NGO & INSTITUTE',
        OrgEmail: 'office@example.org',
        UserProfile: '/v4/photos/',
      },
    });
    expect((await owner.call('listMyApplications')).items).toMatchObject([
      { status: 'approved', vid },
    ]);
    const stored = await world.database('partner').collection('applications').find().toArray();
    expect(JSON.stringify(stored)).not.toContain('22223333');
  });

  test('a form sent twice is one application', async () => {
    const owner = await world.members.newcomer();
    const [first, second] = await Promise.all([apply(owner), apply(owner)]);

    expect(second).toBe(first);
    expect(await world.mailsTo(admin, first)).toHaveLength(1);
  });

  test('bad fields and impossible dates are named', async () => {
    const member = await world.members.newcomer();
    const organization = (given: Record<string, string>) =>
      member.call('registerOrganization', organizationForm(given));

    expect(await organization({ pin: '12', orgType: '' })).toMatchObject({
      message: 'Invaild input data.',
      fieldCodes: { pin: 'pincode', orgType: 'required' },
    });
    expect((await organization({ regDate: inDays(1) })).fieldCodes).toEqual({
      regDate: 'inFuture',
    });
    expect(
      (await member.call('registerCamp', campForm({ campDate: inDays(-1) }))).fieldCodes,
    ).toEqual({ campDate: 'inPast' });
  });
});

describe('deciding', () => {
  test.each([
    ['ORGANIZATION', '/camp/org-req/', 'rejectCamp', 'approveVolunteer'],
    ['VOLUNTEER', '/camp/vol-req/', 'rejectVolunteer', 'approveCamp'],
  ] as const)(
    'a campaign of type %s takes only its own calls, and hears the reason in its language',
    async (orgerType, path, reject, otherKind) => {
      const member = await world.members.newcomer();
      await member.call('setLanguage', { language: 'hi' });
      const form = campForm({ orgerType, campDate: inDays(3) });
      const { rid } = expectCode(await member.call('registerCamp', form), 'SUBMITTED');
      expect(await world.mailsTo(admin, path + rid)).toHaveLength(1);

      expect((await admin.call(otherKind, { rid })).code).toBe('APPLICATION_UNKNOWN');
      expect((await admin.call(reject, { rid, reason: '<b>No hall</b>' })).message).toBe(
        'REJECTED',
      );

      const [mail] = await world.mailsTo(member, '<b>No hall</b>');
      expect(mail!.subject).toContain('अस्वीकार');
      expect(mail!.html).not.toContain('<b>No hall');
    },
  );

  test('an approval and a rejection at once give one decision and one mail', async () => {
    const owner = await world.members.newcomer();
    for (const org of ['First Trust', 'Second Trust', 'Third Trust', 'Fourth Trust']) {
      const rid = await apply(owner, { org });
      const replies = await Promise.all([
        admin.call('approveOrganization', { rid }),
        otherAdmin.call('rejectOrganization', { rid }),
      ]);

      const { status, vid } = await admin.call('getApplication', { rid });
      expect(replies.map(({ message }) => message)).toEqual(
        status === 'approved' ? ['APPROVED', 'Already decided'] : ['Already decided', 'REJECTED'],
      );
      expect(vid !== null).toBe(status === 'approved');
      const mails = await world.mailsTo(owner, org);
      expect(mails.map(({ subject }) => subject)).toEqual([expect.stringContaining(status)]);
    }
  });

  test('neither a member nor the applicant decides', async () => {
    const rid = await apply(admin);
    const member = await world.members.newcomer();

    expect((await member.send('approveOrganization', { rid })).status).toBe(403);
    expect((await member.send('getApplication', { rid })).status).toBe(403);
    expect((await admin.send('approveOrganization', { rid })).body.code).toBe('OWN_APPLICATION');
    const waiting = await admin.call('listApplications', {
      status: 'pending',
      kind: 'organization',
    });
    expect(waiting.items.at(-1)?.rid).toBe(rid);
  });
});

describe('a partner', () => {
  test('does not verify while it is suspended, and is told once of each change', async () => {
    const owner = await world.members.newcomer();
    const { partnerId, vid } = await approvedPartner(owner, admin);
    const card = async () => (await world.visitor.call('verifyOrganization', { vid })).code;

    await admin.call('suspendPartner', { partnerId });
    await admin.call('suspendPartner', { partnerId });
    expect(await card()).toBe('PARTNER_SUSPENDED');
    expect((await admin.call('listPartners', { active: false })).items).toMatchObject([{ vid }]);
    expect(await world.mailsTo(owner, 'do not work for now')).toHaveLength(1);

    await admin.call('restorePartner', { partnerId });
    expect(await card()).toBe('FOUND');
    expect(await world.mailsTo(owner, 'work again')).toHaveLength(1);
  });

  test('is linked only to a listed centre, and can be unlinked', async () => {
    const owner = await world.members.newcomer();
    const { partnerId } = await approvedPartner(owner, admin);
    const near = () => world.visitor.call('listCentres', { pinCode: '560001' });
    expect(await near()).toMatchObject({ source: 'none', total: 0, dataDate: world.clock.today() });
    await importTestCentres(world.serviceClient);
    const centre = (await near()).items[0]!;
    const link = (centreId: string | null) => admin.send('linkPartner', { partnerId, centreId });

    expect((await link('nowhere')).body.fieldCodes).toEqual({ centreId: 'choice' });
    expect((await link(centre.id)).body.centreName).toBe(centre.name);
    expect(await world.serviceClient.call('describePartner', { partnerId })).toEqual({
      partnerId,
      version: 2,
      owner: owner.uid,
      owners: [owner.uid],
      takesRequests: false,
      staff: [owner.uid],
      name: 'Test Seva Trust',
      active: true,
      centreId: centre.id,
      centreName: centre.name,
    });
    expect((await link(null)).body.centreId).toBeNull();
  });
});
