import { CLOSING_REASONS } from '@veersetu/domain/cases/closing-reasons';
import { NEXT_ACTIONS } from '@veersetu/domain/cases/next-action';
import { DOCUMENT_TYPES, MAX_LENGTH } from '@veersetu/domain/input/limits';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { WIDEST_SEARCH_KM } from '@veersetu/domain/matching/reach';
import { RISKS } from '@veersetu/domain/requests/risks';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { need } from './request-views.js';

export const watchedRequest = need.extend({
  risks: z.array(z.enum(RISKS)),
  requester: value.id,
  requesterErased: z.boolean(),
  alerted: value.count,
  unsent: value.count,
  radiusKm: value.count,
  hasForm: z.boolean(),
  closedAsFalse: z.boolean(),
});
export type WatchedRequest = z.output<typeof watchedRequest>;

/** A line of the table of cases, for an organization's staff and for administrators. */
export const caseRow = watchedRequest.extend({
  patientName: z.string().nullable().describe('Null once it is deleted'),
  partnerId: value.id.nullable(),
  partnerName: z.string().nullable(),
  owner: value.id.nullable().describe('The member of its staff who looks after it'),
  lookAgainAt: value.time.nullable(),
  nextAction: z.object({ action: z.enum(NEXT_ACTIONS), at: value.time.nullable() }).nullable(),
  closingReason: z.enum(CLOSING_REASONS).nullable(),
  createdAt: value.time,
});
export type CaseRow = z.output<typeof caseRow>;

export const caseSearch = field
  .line(MAX_LENGTH.hospital)
  .optional()
  .describe(
    "The starts of words of the patient, hospital, city or reference, a group, the family's number or its last four digits",
  );

const figures = z.object({
  requests: value.count,
  fillRate: z.number().nullable(),
  minutesToFirstPledge: z.number().nullable(),
  alertsPerUnit: z.number().nullable(),
});

const issuedDonation = z.object({
  vid: value.id,
  donor: value.id.nullable(),
  donorName: z.string(),
  date: value.day,
  gift: value.gift,
  place: z.string().nullable(),
  revoked: z.boolean(),
});
export type IssuedDonation = z.output<typeof issuedDonation>;

const admin = { service: 'request', access: 'admin' } as const;
const byRid = z.object({ rid: field.id });

export const consoleRequestCalls = {
  listAllRequests: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/requests',
    summary: 'List the open requests, those at risk first, or the ended ones, newest first',
    input: z.object({
      show: field.choice(['open', 'ended']).default('open'),
      requester: field.id.optional(),
      q: caseSearch,
      ...field.paging,
    }),
    output: value.pageOf(caseRow).extend({ atRisk: value.count }),
  }),
  getRequestForm: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/requests/{rid}/form',
    summary: "Fetch a request's hospital form. The view is written to the audit log",
    input: byRid,
    download: DOCUMENT_TYPES,
  }),
  closeFalseRequest: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/requests/{rid}/close',
    summary: 'Close a false request, and the other open needs of the same patient',
    input: byRid,
    output: watchedRequest,
    problems: ['REQUEST_ENDED'],
  }),
  widenSearch: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/requests/{rid}/widen',
    summary: "Search further for a request's donors. A search never narrows",
    input: byRid.extend({ radiusKm: field.wholeNumber(SEARCH_RADIUS_KM + 1, WIDEST_SEARCH_KM) }),
    output: watchedRequest,
    problems: ['REQUEST_ENDED'],
  }),
  getFigures: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/figures',
    summary: 'Read the fill rate, time to first pledge and alerts per unit, by week of filing',
    input: value.nothing,
    output: z.object({ overall: figures, weeks: z.array(figures.extend({ from: value.day })) }),
  }),
  listIssuedDonations: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/donations',
    summary: 'List confirmed and revoked donations, newest first',
    input: z.object({ donor: field.id.optional(), vid: field.id.optional(), ...field.paging }),
    output: value.pageOf(issuedDonation),
  }),
  revokeDonation: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/donations/{vid}/revoke',
    summary: 'Revoke a donation: its count, rest and certificate go. A repeat changes nothing',
    input: z.object({ vid: field.id }),
    output: issuedDonation,
  }),
};
