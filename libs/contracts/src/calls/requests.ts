import { OLDEST_AGE } from '@veersetu/domain/accounts/person';
import { CLOSING_REASONS } from '@veersetu/domain/cases/closing-reasons';
import { MAX_CASE_UNITS, MAX_UNITS, RELATIONS } from '@veersetu/domain/requests/limits';
import { REQUEST_STATUSES } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import { internalCall, INVALID_FILE, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { need, requestView } from './request-views.js';

export const requestFields = z.object({
  patientName: field.name,
  patientDOB: field.day.optional(),
  patientSex: field.sex,
  patientAge: field
    .wholeNumber(0, OLDEST_AGE)
    .optional()
    .describe('In place of patientDOB. Where the date of birth is known, the age follows from it'),
  patientRelative: field.choice(RELATIONS),
  phoneNumber: field.phone,
  bloodGroup: field.bloodGroup,
  bombay: field.yesNo.optional().describe('The patient has the Bombay phenotype (Oh)'),
  bloodType: field.component,
  bloodUnit: field.wholeNumber(1, MAX_UNITS, 'units'),
  anyGroup: field.yesNo.optional(),
  neededBy: field.time.optional(),
  hospitalName: field.hospital,
  cityName: field.city,
  pinCode: field.pincode,
  ward: field.name.optional().describe('The ward or the bed. Only donors who say yes are told'),
});
export type RequestFields = z.output<typeof requestFields>;

const caseUnits = field
  .wholeNumber(1, MAX_CASE_UNITS, 'units')
  .describe(`From 1 to ${MAX_UNITS}, or to ${MAX_CASE_UNITS} for an organization`);

/** Asks only what the search cannot do without. */
export const shortRequestFields = requestFields.extend({
  patientRelative: requestFields.shape.patientRelative.default('unknown'),
  phoneNumber: field.phone.optional().describe("By default a member's own. A key must give it"),
  cityName: field.city.optional().describe('By default it follows from pinCode'),
});
export type ShortRequestFields = z.output<typeof shortRequestFields>;

const idempotencyKey = field.id.optional().describe('A repeat answers the first request');
export const since = field.time
  .optional()
  .describe('Only those whose `changedAt` is this time or later');

const byRid = z.object({ rid: field.id });

export const requestCalls = {
  requestBlood: messageCall({
    service: 'request',
    path: '/v2/req/blood',
    access: 'member',
    sessionField: 'userCookie',
    summary: 'Ask for blood. The first wave of alerts goes out at once',
    timeLimit: 'urgent',
    repeatable: true,
    input: requestFields.extend({ idempotencyKey }),
    upload: { field: 'hosBTF', kind: 'document', required: true },
    outcomes: {
      SUBMITTED: { message: 'Request is successfully submitted', body: { rid: value.id } },
      TOO_SOON: {
        message: 'A request is already activated.',
        body: { activeRid: value.id, allowedFrom: value.time },
      },
      INVALID_UNITS: { message: 'Invaild blood unit' },
      INVALID_FILE,
    },
    badField: { bloodUnit: 'INVALID_UNITS', hosBTF: 'INVALID_FILE' },
    problems: ['IDEMPOTENCY_KEY_REUSED'],
  }),
  fileRequest: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/requests',
    status: 201,
    access: 'memberOrKey',
    summary:
      "Ask for blood. The hospital's form can follow. An organization needs none, and keeps no gap",
    timeLimit: 'urgent',
    input: shortRequestFields.extend({
      bloodUnit: caseUnits,
      partnerId: field.id
        .optional()
        .describe('Files it for a caller, as staff of this organization'),
      reference: field.name.optional().describe("The partner's own name for this request"),
      idempotencyKey,
    }),
    headers: { idempotencyKey: 'Idempotency-Key' },
    upload: { field: 'hosBTF', kind: 'document', required: false },
    output: requestView,
    problems: ['IDEMPOTENCY_KEY_REUSED', 'TOO_SOON'],
  }),
  listRequests: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/requests',
    access: 'memberOrKey',
    summary: 'List the requests that I filed, newest first',
    input: z.object({
      status: field.choice(REQUEST_STATUSES).optional(),
      reference: field.name.optional(),
      since,
      ...field.paging,
    }),
    output: value.pageOf(requestView),
  }),
  getRequest: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/requests/{rid}',
    access: 'memberOrKey',
    summary: 'Read a request with its pledges',
    input: byRid,
    output: requestView,
  }),
  amendRequest: resourceCall({
    service: 'request',
    method: 'PATCH',
    path: '/v4/requests/{rid}',
    access: 'memberOrKey',
    summary:
      'Amend an open request. The patient, phone, group, hospital and form change for all open needs of its case',
    input: requestFields.extend({ bloodUnit: caseUnits }).partial().extend(byRid.shape),
    upload: { field: 'hosBTF', kind: 'document', required: false },
    output: requestView,
    problems: ['REQUEST_ENDED'],
  }),
  cancelRequest: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/requests/{rid}/cancel',
    access: 'memberOrKey',
    summary:
      'Cancel a request and tell the donors who pledged. A repeat changes nothing but the reason',
    repeatable: true,
    input: byRid.extend({
      reason: field
        .choice(CLOSING_REASONS)
        .optional()
        .describe('Also for one that has ended. patientDied ends every need of the patient'),
    }),
    output: requestView,
    problems: ['REQUEST_ENDED'],
  }),
  addNeed: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/requests/{rid}/needs',
    status: 201,
    access: 'memberOrKey',
    summary:
      'Ask for a component that the same patient has no open need for, outside the 24-hour gap',
    input: requestFields.pick({ bloodType: true, neededBy: true, anyGroup: true }).extend({
      ...byRid.shape,
      bloodUnit: caseUnits,
      reference: field.name
        .optional()
        .describe("The partner's own name for it. By default that of `rid`"),
    }),
    output: requestView,
    problems: ['REQUEST_ENDED', 'TOO_MANY_NEEDS'],
  }),
  vouchForRequest: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/requests/{rid}/vouch',
    access: 'memberOrKey',
    summary:
      'As its blood centre, its helpline or an administrator, say that a case without a form is real',
    input: byRid,
    output: requestView,
    problems: ['REQUEST_ENDED'],
  }),
  getCase: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/requests/{rid}/needs',
    access: 'memberOrKey',
    summary: "List the open needs of this request's patient",
    input: byRid,
    output: z.object({
      items: z.array(need),
      differ: z.boolean().describe('They disagree on the patient, the group or the hospital'),
    }),
  }),
  getNeed: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/needs/{rid}',
    access: 'anyone',
    summary: "Read a request's public side: what is needed, where and by when",
    input: byRid,
    output: need,
  }),

  describeRequest: internalCall({
    service: 'request',
    summary: 'Read a request in full',
    input: z.object({ rid: value.id }),
    output: requestView,
  }),
};
