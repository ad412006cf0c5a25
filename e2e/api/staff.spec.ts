import { beforeAll, expect, test } from '@jest/globals';
import { DAY } from '@veersetu/domain/time/durations';
import { addStaff, approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { Client } from '@veersetu/testing/client';
import { PASSWORD, requestForm, type Member } from '@veersetu/testing/members';
import { tracesOf } from './support/traces.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);
let admin: Member;
beforeAll(async () => void (admin = await world.administrator()));

async function organization() {
  const [owner, member] = [await world.members.newcomer(), await world.members.donor()];
  const { partnerId } = await approvedPartner(owner, admin);
  return { owner, member, partnerId, who: { partnerId, uid: member.uid } };
}

test('rights start when an owner confirms the name, and end at once in every service', async () => {
  const { owner, member, partnerId, who } = await organization();
  const statuses = () =>
    Promise.all(
      (['listStaff', 'listCentreRequests', 'listApiKeys', 'listWebhooks'] as const).map(
        async (name) => (await member.send(name, { partnerId })).status,
      ),
    );
  expect((await member.send('acceptStaffInvitation', { partnerId })).status).toBe(404);
  await owner.call('inviteStaff', { partnerId, email: member.email.toUpperCase() });
  await owner.call('inviteStaff', { partnerId, email: member.email });
  expect(await world.mailsTo(member, 'invites you')).toHaveLength(1);
  expect((await owner.send('confirmStaff', who)).status).toBe(404);
  expect((await member.call('listMyPartners')).items).toMatchObject([{ standing: 'invited' }]);

  await member.call('acceptStaffInvitation', { partnerId });
  expect(await statuses()).toEqual([403, 403, 403, 403]);
  expect((await owner.call('listStaff', { partnerId })).items).toContainEqual({
    ...{ uid: member.uid, name: member.person.name, contact: member.email },
    ...{ role: 'staff', confirmed: false },
  });
  await owner.call('confirmStaff', who);
  expect(await statuses()).toEqual([200, 200, 403, 403]);
  await owner.call('confirmStaff', { ...who, role: 'owner' });
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await owner.call('removeStaff', who);
  expect(await statuses()).toEqual([403, 403, 403, 403]);
  expect((await member.send('acceptStaffInvitation', { partnerId })).status).toBe(404);

  await world.settle();
  const { items } = await owner.call('listPartnerAuditLog', { partnerId });
  expect(items.map(({ action }) => action).sort()).toEqual([
    'application.approved',
    'member.owner-made',
    'member.staff-confirmed',
    'member.staff-removed',
    'partner.staff-invited',
  ]);
});

test('a number that was only typed into a profile accepts no invitation', async () => {
  const { owner, member, partnerId } = await organization();
  await owner.call('inviteStaff', { partnerId, phone: member.person.phone });
  expect((await member.send('acceptStaffInvitation', { partnerId })).status).toBe(404);
  expect(await world.textsTo(member.person.phone, 'invite')).toEqual([]);
});

test('of two owners who leave at once one stays, and the key goes on working', async () => {
  const { owner, member, partnerId, who } = await organization();
  await addStaff(owner, partnerId, member);
  await world.settle();
  const { key } = await owner.call('createApiKey', { partnerId, label: 'Ward' });
  const ward = new Client(world.system.url, key);
  const { rid } = await ward.call('fileRequest', requestForm());
  expect((await owner.send('removeStaff', { partnerId, uid: owner.uid })).body.code).toBe(
    'LAST_OWNER',
  );
  expect((await owner.send('eraseMe', { userPass: PASSWORD })).body.code).toBe('LAST_OWNER');

  await owner.call('confirmStaff', { ...who, role: 'owner' });
  const left = await Promise.all(
    [owner, member].map((it) => it.send('removeStaff', { partnerId, uid: it.uid })),
  );
  expect(left.map(({ status }) => status).sort()).toEqual([200, 409]);
  await world.settle();
  expect((await ward.call('listRequests')).items).toMatchObject([{ rid }]);
});

test("staff share the camps that they hold in its name, which outlast their organizer's account", async () => {
  const { owner, member, partnerId } = await organization();
  await addStaff(owner, partnerId, member);
  const campDate = world.clock.today();
  const campId = await approvedCampaign(member, admin, { campDate, partnerId });
  const personal = await approvedCampaign(member, admin, { campDate, place: 'Another Road' });
  expect(await owner.call('getCamp', { campId })).toMatchObject({
    role: 'organizer',
    host: 'Test Seva Trust',
  });
  expect((await owner.call('getCamp', { campId: personal })).role).toBeNull();

  await member.call('eraseMe', { userPass: PASSWORD });
  await world.settle();
  expect((await owner.call('getCamp', { campId })).status).toBe('listed');
  expect((await owner.call('listStaff', { partnerId })).items).toHaveLength(1);
  expect(
    (await tracesOf(world, [member.uid, member.email])).filter((it) => it.startsWith('partner.')),
  ).toEqual([]);
});

test('a suspension closes the workspace, and an invitation lasts seven days', async () => {
  const { owner, member, partnerId } = await organization();
  await owner.call('inviteStaff', { partnerId, email: member.email });
  await admin.call('suspendPartner', { partnerId });
  expect((await owner.send('listStaff', { partnerId })).status).toBe(403);
  await admin.call('restorePartner', { partnerId });
  await world.pass(6 * DAY);
  expect((await member.call('listMyPartners')).items).toHaveLength(1);
  await world.pass(DAY);
  expect((await member.send('acceptStaffInvitation', { partnerId })).status).toBe(404);
});
