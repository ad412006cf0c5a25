import { CALL_OUTCOMES } from '@veersetu/domain/helplines/call-list';
import { PLEDGE_STATUSES } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

const entry = z.object({
  id: value.id,
  name: text,
  phone: text,
  bloodGroup: value.bloodGroup,
  source: z.enum(['contact', 'member']),
  km: z.number().nullable(),
  lastDonation: value.day.nullable().describe("As the organization's own list has it"),
  mayBeResting: z.boolean().describe('Their last donation could not be read from the file, so ask'),
  triedBefore: z.boolean().describe('They did not answer a call about this request'),
});
export type CallListEntry = z.output<typeof entry>;

const call = z.object({
  id: value.id.describe("The entry's id, which takes a later outcome"),
  name: text,
  phone: text.nullable(),
  outcome: z.enum(CALL_OUTCOMES),
  at: value.time,
  pledge: z
    .object({
      status: z.enum(PLEDGE_STATUSES),
      arriveBy: value.time,
      withdrawUrl: text.describe('To pass on to the donor. It shows nothing of the patient'),
      vid: value.id.nullable(),
    })
    .nullable(),
});
export type CallView = z.output<typeof call>;

const byRid = z.object({ rid: field.id });
const ofPartner = z.object({ partnerId: field.id });
const memberCalls = z.object({ enabled: z.boolean() });
const staff = { service: 'request', access: 'member' } as const;

export const callListCalls = {
  getCallList: resourceCall({
    ...staff,
    method: 'GET',
    path: '/v4/requests/{rid}/call-list',
    summary:
      'List whom to ring next, the likeliest first. They are kept from my colleagues for a while',
    input: byRid,
    output: z.object({
      items: z.array(entry),
      withColleagues: value.count.describe("People who fit, and are on another volunteer's list"),
      memberLimitReached: z.boolean(),
    }),
    problems: ['REQUEST_ENDED'],
  }),
  releaseCallList: resourceCall({
    ...staff,
    method: 'DELETE',
    path: '/v4/requests/{rid}/call-list',
    summary: 'Give those whom I have not rung back to my colleagues',
    input: byRid,
    output: value.nothing,
  }),
  recordCallOutcome: resourceCall({
    ...staff,
    method: 'POST',
    path: '/v4/requests/{rid}/call-list/{id}/outcome',
    summary:
      'Record how a call went. `coming` is a pledge, and any refusal after it withdraws that',
    input: byRid.extend({
      id: field.id,
      outcome: field.choice(CALL_OUTCOMES),
      arriveBy: field.time.optional().describe('With `coming`'),
      lastDonation: field.day.optional().describe('With `gave-recently`. By default today'),
    }),
    output: call,
    problems: ['REQUEST_ENDED', 'REQUEST_FULL', 'NOT_ELIGIBLE'],
  }),
  listCalls: resourceCall({
    ...staff,
    method: 'GET',
    path: '/v4/requests/{rid}/calls',
    summary: 'List who has been rung about a request, the latest first',
    input: byRid,
    output: value.pageOf(call),
  }),
  getMemberCalls: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'GET',
    path: '/v4/partners/{partnerId}/member-calls',
    summary: 'Say whether a helpline may ring the members who allow that',
    input: ofPartner,
    output: memberCalls,
  }),
  setMemberCalls: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'PUT',
    path: '/v4/partners/{partnerId}/member-calls',
    summary: 'Let a helpline ring the members who allow that, or stop it',
    input: ofPartner.extend({ enabled: field.yesNo }),
    output: memberCalls,
    problems: ['OWN_APPLICATION'],
  }),

  describeGuest: internalCall({
    service: 'request',
    summary: 'Read how to reach someone who pledged through a helpline without an account',
    input: z.object({ uid: value.id }),
    output: z.object({ phone: text }),
  }),
};
