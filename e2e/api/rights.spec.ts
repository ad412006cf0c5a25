import { beforeAll, expect, test } from '@jest/globals';
import { calls, publicCalls } from '@veersetu/contracts/calls';
import { addStaff, approvedCampaign, approvedPartner } from '@veersetu/testing/applications';
import { linkNewCentre } from '@veersetu/testing/centres';
import { Client } from '@veersetu/testing/client';
import { textFile } from '@veersetu/testing/files';
import { requestForm, type Member } from '@veersetu/testing/members';
import { startCircle } from './support/circles.js';
import { CALLERS, RIGHTS, type Caller } from './support/rights-table.js';
import { NO_PRINTING, useWorld } from './support/world.js';

const world = useWorld(NO_PRINTING);
const rows = RIGHTS.flatMap(([allowed, names]) => names.map((name) => ({ name, allowed })));
let callers: Record<Caller, Client>;
let fields: Record<string, unknown>;

async function partnerOf(owner: Member, admin: Member) {
  const { partnerId } = await approvedPartner(owner, admin);
  await world.settle();
  const { key } = await owner.call('createApiKey', { partnerId, label: 'Ward system' });
  return { partnerId, key: new Client(world.system.url, key) };
}

beforeAll(async () => {
  const [town, admin] = [world.town(), await world.administrator()];
  const [member, partner, otherPartner, donor] = (await town.donors(4)) as [
    Member,
    Member,
    Member,
    Member,
  ];
  const [own, other] = [await partnerOf(partner, admin), await partnerOf(otherPartner, admin)];
  await linkNewCentre(admin, own.partnerId, 'Test Hospital', '560001');
  const [staff, formerStaff, otherStaff] = (await town.donors(3)) as [Member, Member, Member];
  await addStaff(partner, own.partnerId, staff);
  await addStaff(partner, own.partnerId, formerStaff);
  await addStaff(otherPartner, other.partnerId, otherStaff);
  callers = {
    ...{ staff, formerStaff, otherStaff },
    visitor: world.visitor,
    member,
    partner,
    otherPartner,
    key: own.key,
    otherKey: other.key,
    admin,
  };

  const pledge = async (pledger: Member, rid: string) => {
    await pledger.call('accept', { rid });
    return { rid, id: (await admin.call('getRequest', { rid })).pledges[0]!.id };
  };
  const { vid } = await admin.call(
    'confirmDonation',
    await pledge(partner, (await town.request()).rid),
  );
  fields = {
    ...(await pledge(donor, (await own.key.call('fileRequest', requestForm())).rid)),
    vid,
    circleId: await startCircle(partner, world.clock.today()),
    partnerId: own.partnerId,
    campId: await approvedCampaign(partner, admin, { campDate: world.clock.today() }),
    // Enough to pass validation, which comes before the check of who owns what.
    ...{
      bloodType: 'SDP',
      bloodUnit: 1,
      label: 'Another',
      url: 'no address',
      name: 'Walk In',
      phone: '9000011111',
      agreed: true,
      outcome: 'no-answer',
      enabled: false,
      items: [],
    },
  };
  await world.settle();
  await partner.call('removeStaff', { partnerId: own.partnerId, uid: formerStaff.uid });
}, 120_000);

test('every public call has exactly one row', () => {
  expect(rows.map(({ name }) => name).sort()).toEqual(publicCalls.map(([name]) => name).sort());
});

test.each(rows)('$name lets in $allowed', async ({ name, allowed }) => {
  const input = Object.fromEntries(
    Object.entries(fields).filter(([field]) => field in calls[name].input.shape),
  );
  // A suspension would change the answers to every later call.
  if (name === 'suspendPartner') input.partnerId = 'unknown';
  if (name.endsWith('Staff')) input.uid = 'unknown';
  // There it is a choice, and a member who leaves it out acts in their own name.
  if (name === 'fileRequest' || name === 'registerCamp') delete input.partnerId;
  if (name === 'openAppeal')
    Object.assign(input, { bloodGroup: 'AB-', neededBy: '2020-01-01T10:00' });
  if (name === 'handOverShift') input.to = 'unknown';
  if (name === 'setTakesRequests') input.takesRequests = false;
  const roster =
    name.endsWith('Roster') || name === 'importContacts'
      ? textFile('Name\nWalk In\n', 'roster.csv')
      : undefined;
  const answers: Partial<Record<Caller, number | 'in'>> = {};
  for (const caller of CALLERS) {
    const { status, body } = await callers[caller].send(name, input, roster);
    // A mailed token that is wrong is 401 too, but says nothing of the caller.
    const isRefused = status === 403 || status >= 500 || body.code === 'UNAUTHENTICATED';
    answers[caller] = isRefused ? status : 'in';
  }
  const declared = (caller: Caller) =>
    allowed.includes(caller) ? 'in' : caller === 'visitor' ? 401 : 403;
  expect(answers).toEqual(Object.fromEntries(CALLERS.map((caller) => [caller, declared(caller)])));
});
