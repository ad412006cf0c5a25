import { DOCUMENT_TYPES } from '@veersetu/domain/input/limits';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

const listedAccount = z.object({
  uid: value.id,
  userName: text,
  email: value.emailOrEmpty,
  phoneEnd: text.nullable().describe('The last digits of the mobile number that signs in'),
  role: value.role,
  suspended: z.boolean(),
  joinedAt: value.time,
  /** As given at sign-up, until a profile says otherwise. */
  bloodGroup: value.bloodGroup.nullable(),
});

const member = listedAccount.extend({
  name: text.nullable(),
  city: text.nullable(),
  bloodGroupVerified: z.boolean(),
});
export type MemberView = z.output<typeof member>;

const claimedCertificate = z.object({
  id: value.id,
  bloodGroup: value.bloodGroup,
  appliedAt: value.time,
  seenByMe: z.boolean(),
});
export type ClaimedCertificate = z.output<typeof claimedCertificate>;

const byUid = z.object({ uid: field.id });
const search = z.object({
  q: field
    .line(254)
    .optional()
    .describe('Words of a name, part of a username or an e-mail address, or the start of a phone'),
  ...field.paging,
});

export const consoleMemberCalls = {
  searchMembers: resourceCall({
    service: 'veer',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/members',
    summary: 'Search the members, newest first',
    input: search,
    output: value.pageOf(member),
  }),
  getMember: resourceCall({
    service: 'veer',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/members/{uid}',
    summary: "Read a member's account and profile, without phone or date of birth",
    input: byUid,
    output: member,
  }),
  setSuspension: resourceCall({
    service: 'auth',
    access: 'admin',
    method: 'PUT',
    path: '/v4/admin/members/{uid}/suspension',
    summary: 'Suspend a member, which ends their sessions, alerts and pledge, or restore them',
    input: byUid.extend({ suspended: field.yesNo }),
    output: z.object({ suspended: z.boolean() }),
    problems: ['OWN_ACCOUNT'],
  }),
  getMemberRecord: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/members/{uid}/record',
    summary: "Read a member's 24-hour gap, and the blood-group certificates that they claimed",
    input: byUid,
    output: z.object({
      gapEndsAt: value.time.nullable(),
      certificates: z.array(claimedCertificate),
    }),
  }),
  waiveGap: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'DELETE',
    path: '/v4/admin/members/{uid}/gap',
    summary: 'Let a member file their next request at once',
    input: byUid,
    output: value.nothing,
  }),
  getClaimedCertificate: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/rapidpasses/{id}/report',
    summary: 'Fetch a claimed blood-group certificate. The view is written to the audit log',
    input: z.object({ id: field.id }),
    download: DOCUMENT_TYPES,
  }),
  verifyBloodGroup: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'POST',
    path: '/v4/admin/rapidpasses/{id}/verify',
    summary: "Set a member's blood group to the one on a certificate that I have seen, and lock it",
    input: z.object({ id: field.id, bloodGroup: field.bloodGroup }),
    output: value.nothing,
    problems: ['OWN_ACCOUNT', 'CERTIFICATE_UNSEEN'],
  }),
  unverifyBloodGroup: resourceCall({
    service: 'veer',
    access: 'admin',
    method: 'DELETE',
    path: '/v4/admin/members/{uid}/verification',
    summary: 'Take a verification back, so that the member can correct their group',
    input: byUid,
    output: value.nothing,
  }),

  searchAccounts: internalCall({
    service: 'auth',
    summary: 'List the accounts that match the text or are among the given ones; with neither, all',
    input: search.extend({ uids: z.array(value.id).optional() }),
    output: value.pageOf(listedAccount),
  }),
  markGroupVerified: internalCall({
    service: 'veer',
    summary: "Set and lock a member's blood group, in the name of the calling administrator",
    input: z.object({ uid: value.id, bloodGroup: value.bloodGroup }),
    output: value.nothing,
  }),
};
