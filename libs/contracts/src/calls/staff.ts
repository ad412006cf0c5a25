import { STAFF_ROLES } from '@veersetu/domain/partners/staff';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();
const role = z.enum(STAFF_ROLES);

const staffMember = z.object({
  uid: value.id,
  name: text,
  role,
  confirmed: z.boolean().describe('Until an owner confirms them, they have no rights'),
  contact: text.nullable().describe('What they were invited by. Only owners are shown it'),
});
export type StaffMemberView = z.output<typeof staffMember>;

const invitation = z.object({ id: value.id, contact: text, expiresAt: value.time });

const myPartner = z.object({
  partnerId: value.id,
  name: text,
  standing: z
    .enum([...STAFF_ROLES, 'invited', 'unconfirmed'])
    .describe('`unconfirmed`: I have accepted, and an owner has yet to confirm me'),
  active: z.boolean().describe('False while it is suspended'),
  centreName: text.nullable(),
  takesRequests: z.boolean(),
});
export type MyPartner = z.output<typeof myPartner>;

const ofPartner = z.object({ partnerId: field.id });
const common = { service: 'partner', access: 'member' } as const;

export const staffCalls = {
  listMyPartners: resourceCall({
    ...common,
    method: 'GET',
    path: '/v4/me/partners',
    summary: 'List the organizations that I work for, and those that have invited me',
    input: value.nothing,
    output: z.object({ items: z.array(myPartner) }),
  }),
  listStaff: resourceCall({
    ...common,
    method: 'GET',
    path: '/v4/partners/{partnerId}/staff',
    summary: 'List the staff. Owners also see who is invited, and who waits to be confirmed',
    input: ofPartner,
    output: z.object({ items: z.array(staffMember), invitations: z.array(invitation) }),
  }),
  inviteStaff: resourceCall({
    ...common,
    method: 'POST',
    path: '/v4/partners/{partnerId}/staff',
    status: 201,
    summary: 'Invite whoever has proved an e-mail address or a mobile number, for seven days',
    input: ofPartner.extend({ email: field.email.optional(), phone: field.mobile.optional() }),
    output: invitation,
    problems: ['LIMIT_REACHED'],
  }),
  withdrawStaffInvitation: resourceCall({
    ...common,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/staff/invitations/{id}',
    summary: 'Withdraw an invitation',
    input: ofPartner.extend({ id: field.id }),
    output: value.nothing,
  }),
  acceptStaffInvitation: resourceCall({
    ...common,
    method: 'POST',
    path: '/v4/partners/{partnerId}/staff/accept',
    summary: 'Accept my invitation. My rights start when an owner confirms me',
    input: ofPartner,
    output: value.nothing,
  }),
  declineStaffInvitation: resourceCall({
    ...common,
    method: 'POST',
    path: '/v4/partners/{partnerId}/staff/decline',
    summary: 'Decline my invitation',
    input: ofPartner,
    output: value.nothing,
  }),
  confirmStaff: resourceCall({
    ...common,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/staff/{uid}',
    summary: 'Confirm someone who has accepted, or change their role',
    input: ofPartner.extend({ uid: field.id, role: field.choice(STAFF_ROLES).optional() }),
    output: value.nothing,
    problems: ['LAST_OWNER', 'OWNER_NEEDS_EMAIL'],
  }),
  removeStaff: resourceCall({
    ...common,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/staff/{uid}',
    summary: "End someone's rights at once, as an owner, or my own",
    input: ofPartner.extend({ uid: field.id }),
    output: value.nothing,
    problems: ['LAST_OWNER'],
  }),
  listMemberships: internalCall({
    service: 'partner',
    summary: 'List the active partners for which a member acts at this moment',
    alsoCalledBy: ['auth'],
    input: z.object({ uid: value.id }),
    output: z.array(
      z.object({
        partnerId: value.id,
        name: text,
        centreId: value.id.nullable(),
        centreName: text.nullish(),
        role,
      }),
    ),
  }),
  describeStaffInvitation: internalCall({
    service: 'partner',
    summary: 'Read an invitation that is still open',
    input: z.object({ invitationId: value.id }),
    output: z.object({ partnerName: text, email: text.nullable(), phone: text.nullable() }),
  }),
};
