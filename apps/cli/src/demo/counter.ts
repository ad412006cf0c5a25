import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { after, DAY, HOUR } from '@veersetu/domain/time/durations';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { actorOf, addPartner } from './helpline.js';
import { CENTRE_TOWN, DEMO_LOGINS, type DemoMember } from './members.js';

const CENTRE = {
  name: 'Pink City Blood Centre (generated)',
  address: 'A generated address',
  pinCode: CENTRE_TOWN.pincode,
  city: CENTRE_TOWN.city,
};
const DETAILS = { opens: '08:00', closes: '20:00', directions: 'Gate 2, first floor (generated)' };
const NAMES = ['Kavya Rao', 'Imran Khan', 'Mary Thomas', 'Arjun Singh'];

/** They have pledged, or walk in, so the counter has a day to show. */
export const COUNTER_DONORS: DemoMember[] = NAMES.map((name, index) => ({
  ...DEMO_LOGINS.officer,
  username: `counter${index + 1}`,
  email: `counter${index + 1}@demo.invalid`,
  password: undefined,
  name: `${name} (generated)`,
  bloodGroup: 'O-',
  sex: index % 2 === 0 ? 'Female' : 'Male',
  phone: `987654322${index}`,
}));

async function link(serviceClient: ServiceClient, partnerId: string): Promise<void> {
  const administrator = await actorOf(serviceClient, DEMO_LOGINS.administrator);
  const { items } = await serviceClient.call('listCentres', {
    pinCode: CENTRE.pinCode,
    limit: 100,
  });
  const { id: centreId } =
    items.find(({ name }) => name === CENTRE.name) ??
    (await serviceClient.call('addCentre', CENTRE, administrator));
  await serviceClient.call('linkPartner', { partnerId, centreId }, administrator);
}

/** A linked centre with its hours, a patient's request, an appeal, and donors at its counter. Each step can be repeated. */
export async function addCounter(serviceClient: ServiceClient): Promise<void> {
  const { email: orgMail, phone: orgPhn } = DEMO_LOGINS.officer;
  const officer = await actorOf(serviceClient, DEMO_LOGINS.officer);
  const address = { city: CENTRE.city, pin: CENTRE.pinCode, state: 'Rajasthan' };
  const partnerId = await addPartner(serviceClient, officer, {
    org: CENTRE.name,
    san: 'GENERATED-2',
    orgMail,
    orgPhn,
    ...address,
  });
  const { active, centreId } = await serviceClient.call('describePartner', { partnerId });
  if (!active) return;
  if (!centreId) await link(serviceClient, partnerId);
  if ((await serviceClient.call('listAppeals', { partnerId }, officer)).total > 0) return;

  await serviceClient.call('setCentreDetails', { partnerId, ...DETAILS }, officer);
  const [first, second, third] = await Promise.all(
    COUNTER_DONORS.map((it) => actorOf(serviceClient, it)),
  );
  const patient = {
    patientName: 'Generated Patient',
    patientAge: 54,
    patientSex: 'Male',
    phoneNumber: orgPhn,
  };
  const need = {
    bloodGroup: 'O-',
    bloodType: 'DRC',
    bloodUnit: 2,
    hospitalName: CENTRE.name,
    pinCode: CENTRE.pinCode,
  };
  // Soon, so that its donors are on today's list at any hour.
  const filing = { ...patient, ...need, neededBy: after(new Date(), 4 * HOUR).toISOString() };
  const request =
    (await serviceClient.call('listCentreRequests', { partnerId }, officer)).items[0] ??
    (await serviceClient.call('fileRequest', { ...filing, partnerId }, officer));
  for (const donor of [first, second])
    await serviceClient.call('accept', { rid: request.rid }, donor);
  const neededBy = after(new Date(), 4 * DAY).toISOString();
  const { rid } = await serviceClient.call(
    'openAppeal',
    { partnerId, bloodGroup: 'O-', bloodUnit: 15, neededBy },
    officer,
  );
  await serviceClient.call('accept', { rid }, third);
  // The appeal's donor is checked in on their pledge, and the other as a walk-in.
  for (const { name, phone } of COUNTER_DONORS.slice(2))
    await serviceClient.call('addCounterWalkIn', { partnerId, name, phone }, officer);
}

/** The centre's own signal lapses in a day, so each start renews it unless one stands. */
export async function renewStock(serviceClient: ServiceClient): Promise<void> {
  const officer = await actorOf(serviceClient, DEMO_LOGINS.officer).catch(notFoundAsNull);
  if (!officer) return;
  const { items: partners } = await serviceClient.call('listMyPartners', {}, officer);
  const { partnerId } = partners.find(({ active, centreName }) => active && centreName) ?? {};
  if (!partnerId) return;
  const { saidAt, lapsed } = await serviceClient.call('getStockSignal', { partnerId }, officer);
  if (saidAt && !lapsed) return;
  const items = BLOOD_GROUPS.flatMap((bloodGroup) =>
    ['WHOLE BLOOD', 'DRC'].map((bloodType) => ({
      bloodGroup,
      bloodType,
      level: bloodGroup.endsWith('+') ? 'available' : 'low',
    })),
  );
  await serviceClient.call('setStockSignal', { partnerId, items }, officer);
}
