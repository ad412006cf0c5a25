import { expectCode, type Client, type Fields } from './client.js';
import { Member } from './members.js';

const ADDRESS = { place: '12 Test Road', city: 'Bengaluru', pin: '560001', state: 'Karnataka' };

export const organizationForm = (given: Fields = {}): Fields => ({
  ...ADDRESS,
  org: 'Test Seva Trust',
  san: '0123456789012345',
  regDate: '2015-08-15',
  orgPhn: '080 2222 3333',
  orgType: 'NGO & INSTITUTE',
  orgMail: 'office@example.org',
  ...given,
});

export const campForm = (given: Fields & { campDate: string }): Fields => ({
  ...ADDRESS,
  orgerName: 'Test Organizer',
  orgerPhn: '8123456780',
  orgerType: 'ORGANIZATION',
  centre: 'Test Blood Centre',
  ...given,
});

/** Takes an organization from its form to its approval. */
export async function approvedPartner(
  owner: Client,
  administrator: Client,
  given?: Fields,
): Promise<{ partnerId: string; vid: string }> {
  const applied = await owner.call('registerOrganization', organizationForm(given));
  const { rid } = expectCode(applied, 'SUBMITTED');
  const approved = await administrator.call('approveOrganization', { rid });
  return { partnerId: rid, vid: expectCode(approved, 'APPROVED').vid ?? '' };
}

/** Takes a camp or a volunteer from the form to its approval. Answers the rid: the camp's id. */
export async function approvedCampaign(
  applicant: Client,
  administrator: Client,
  given: Fields & { campDate: string },
): Promise<string> {
  const { rid } = expectCode(await applicant.call('registerCamp', campForm(given)), 'SUBMITTED');
  const decision = given.orgerType === 'VOLUNTEER' ? 'approveVolunteer' : 'approveCamp';
  expectCode(await administrator.call(decision, { rid }), 'APPROVED');
  return rid;
}

/** Takes a member from their invitation to their confirmation as staff. */
export async function addStaff(owner: Client, partnerId: string, member: Member): Promise<void> {
  await owner.call('inviteStaff', { partnerId, email: member.email });
  await member.call('acceptStaffInvitation', { partnerId });
  await owner.call('confirmStaff', { partnerId, uid: member.uid });
}
