import { DONOR_REPORT_REASONS, REPORT_REASONS, VERDICTS } from '@veersetu/domain/abuse/reports';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { watchedRequest } from './console-requests.js';

const report = z.object({
  id: value.id,
  rid: value.id,
  pledgeId: value.id.nullable().describe('Null for a report of the request itself'),
  reason: z.enum(REPORT_REASONS).nullable(),
  at: value.time,
  verdict: z.enum(VERDICTS).nullable(),
});
export type ReportView = z.output<typeof report>;

const review = z.object({
  uid: value.id,
  userName: z.string().nullable(),
  heldAt: value.time.nullable(),
  reports: z.array(
    report.extend({
      reporter: value.id.nullable(),
      counts: z.boolean().describe('Whether it counts toward a hold'),
    }),
  ),
});
export type ReviewView = z.output<typeof review>;

const member = { service: 'request', access: 'member' } as const;
const admin = { service: 'request', access: 'admin' } as const;

export const abuseCalls = {
  reportDonor: resourceCall({
    ...member,
    method: 'PUT',
    path: '/v4/requests/{rid}/pledges/{id}/report',
    summary: 'Report a donor to the administrators. A repeat only sets the reason',
    input: z.object({
      rid: field.id,
      id: field.id,
      reason: field.choice(DONOR_REPORT_REASONS).optional(),
    }),
    output: report,
    problems: ['OWN_REPORT'],
  }),
  reportRequest: resourceCall({
    ...member,
    method: 'PUT',
    path: '/v4/needs/{rid}/report',
    summary: 'Report a request to the administrators. A repeat only sets the reason',
    input: z.object({ rid: field.id, reason: field.choice(REPORT_REASONS).optional() }),
    output: report,
    problems: ['OWN_REPORT'],
  }),
  getMyStanding: resourceCall({
    ...member,
    method: 'GET',
    path: '/v4/me/standing',
    summary: 'Say whether my account is held for review',
    input: value.nothing,
    output: z.object({ held: z.boolean() }),
  }),
  listMyReports: resourceCall({
    ...member,
    method: 'GET',
    path: '/v4/me/reports',
    summary: 'List my reports of one request and of its donors',
    input: z.object({ rid: field.id }),
    output: value.pageOf(report),
  }),
  withdrawReport: resourceCall({
    ...member,
    method: 'DELETE',
    path: '/v4/me/reports/{id}',
    summary: 'Take back a report that is not yet decided. A hold stays until it is reviewed',
    input: z.object({ id: field.id }),
    output: value.nothing,
  }),

  listHeldMembers: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/held-members',
    summary: 'List the ids of the members who are held for review',
    input: value.nothing,
    output: z.object({ uids: z.array(value.id) }),
  }),

  listReviews: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/reviews',
    summary: 'List the members who are held, and then those with an undecided report',
    input: z.object(field.paging),
    output: value.pageOf(review),
  }),
  decideReview: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/reviews/{uid}/verdict',
    summary: "Dismiss a member's reports and release them, or uphold the reports and suspend them",
    input: z.object({ uid: field.id, verdict: field.choice(VERDICTS) }),
    output: value.nothing,
    problems: ['OWN_ACCOUNT', 'ALREADY_REVIEWED'],
  }),
  listSamePatient: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/same-patient',
    summary: "List the open requests whose patient is also in another member's request",
    input: z.object(field.paging),
    output: value.pageOf(z.object({ request: watchedRequest, earlier: z.array(watchedRequest) })),
  }),
  clearSamePatient: resourceCall({
    ...admin,
    method: 'DELETE',
    path: '/v4/admin/same-patient/{rid}',
    summary: 'Take the flag off a request that I have checked',
    input: z.object({ rid: field.id }),
    output: value.nothing,
  }),
};
