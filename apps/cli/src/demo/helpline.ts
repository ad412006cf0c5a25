import type { Actor } from '@veersetu/contracts/call';
import type { Input } from '@veersetu/contracts/calls';
import { dayOf } from '@veersetu/domain/time/days';
import { found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { generateCases } from './cases.js';
import { generateContacts } from './contacts.js';
import { DEMO_LOGINS, HELPLINE_TOWN, type DemoMember } from './members.js';

const APPLICATION = {
  ...{
    org: 'Night Helpline (generated)',
    orgType: 'NGO & INSTITUTE',
    san: 'GENERATED',
    regDate: '2018-04-01',
  },
  ...{ orgPhn: DEMO_LOGINS.coordinator.phone, orgMail: DEMO_LOGINS.coordinator.email },
  ...{
    place: 'A generated address',
    city: HELPLINE_TOWN.city,
    pin: HELPLINE_TOWN.pincode,
    state: 'Maharashtra',
  },
};

export async function actorOf(
  serviceClient: ServiceClient,
  { email, role }: DemoMember,
): Promise<Actor> {
  const [account] = await serviceClient.call('findAccountsByEmail', { emails: [email] });
  return { uid: found(account).uid, role, credentialId: 'demo' };
}

/** Registers and approves an organization as people would, unless it is there. Answers its id. */
export async function addPartner(
  serviceClient: ServiceClient,
  owner: Actor,
  particulars: Partial<Input<'registerOrganization'>> = {},
): Promise<string> {
  const [partner] = (await serviceClient.call('listMyPartners', {}, owner)).items;
  if (partner) return partner.partnerId;
  const applied = await serviceClient.call(
    'registerOrganization',
    { ...APPLICATION, ...particulars },
    owner,
  );
  if (applied.code !== 'SUBMITTED')
    throw new Error(`A demo's organization was refused: ${applied.message}`);
  const { rid } = applied;
  await serviceClient.call(
    'approveOrganization',
    { rid },
    await actorOf(serviceClient, DEMO_LOGINS.administrator),
  );
  return rid;
}

/** A helpline with two volunteers, its own donors and a few weeks of cases. Each step can be repeated. */
export async function addHelpline(serviceClient: ServiceClient): Promise<void> {
  const coordinator = await actorOf(serviceClient, DEMO_LOGINS.coordinator);
  const volunteer = await actorOf(serviceClient, DEMO_LOGINS.volunteer);
  const partnerId = await addPartner(serviceClient, coordinator);
  const { active } = await serviceClient.call('describePartner', { partnerId });
  if (
    !active ||
    (await serviceClient.call('listCases', { partnerId, show: 'all', limit: 1 }, coordinator))
      .total > 0
  )
    return;

  await serviceClient.call(
    'inviteStaff',
    { partnerId, email: DEMO_LOGINS.volunteer.email },
    coordinator,
  );
  await serviceClient.call('acceptStaffInvitation', { partnerId }, volunteer);
  await serviceClient.call('confirmStaff', { partnerId, uid: volunteer.uid }, coordinator);
  await serviceClient.call('setTakesRequests', { partnerId, takesRequests: true }, coordinator);
  await serviceClient.call('addGeneratedContacts', {
    partnerId,
    contacts: generateContacts(dayOf(new Date())),
  });
  const cases = generateCases([coordinator.uid, volunteer.uid], new Date());
  await serviceClient.call('addGeneratedCases', { partnerId, cases });
}
