import { OLDEST_AGE } from '@veersetu/domain/accounts/person';
import { z } from 'zod';
import { internalCall, messageCall, resourceCall, type Outcome } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { myPledge, need, requestView } from './request-views.js';

const CLOSED = { message: 'CLOSED' } as const;
const CLOSED_FOR_NOW = {
  ...CLOSED,
  body: { eligibleFrom: value.day.nullable() },
} as const satisfies Outcome;

const onPledge = {
  service: 'request',
  method: 'POST',
  access: 'memberOrKey',
  input: z.object({ rid: field.id, id: field.id }),
} as const;

const REFUSALS = {
  PROFILE_INCOMPLETE: { message: 'Default Credentials' },
  REQUEST_UNKNOWN: CLOSED,
  REQUEST_ENDED: CLOSED,
  REQUEST_FULL: CLOSED,
  TOO_LATE: CLOSED,
  OWN_REQUEST: CLOSED,
  BLOOD_UNFIT: CLOSED,
  KEPT_FOR_BOMBAY: CLOSED,
  PLEDGED_ELSEWHERE: CLOSED,
  ACCOUNT_HELD: CLOSED,
  TOO_MANY_CONTACTS: CLOSED_FOR_NOW,
  TOO_YOUNG: CLOSED_FOR_NOW,
  TOO_OLD: CLOSED_FOR_NOW,
  RESTING: CLOSED_FOR_NOW,
  DEFERRED: CLOSED_FOR_NOW,
} as const;

const refusal = z.object({
  code: z.enum(Object.keys(REFUSALS) as (keyof typeof REFUSALS)[]),
  eligibleFrom: value.day.nullable().optional(),
});
export type Refusal = z.output<typeof refusal>;

const offer = z.object({
  need,
  donorName: z.string().nullable().describe('Whose answer it is'),
  isMine: z.boolean().describe('That donor is the one who is signed in'),
  mayAccept: z.boolean().describe('False for the signed token of a "no" link'),
  refusal: refusal.nullable().describe('What a yes would be answered with, if not a pledge'),
  pledge: myPledge.nullable(),
});
export type Offer = z.output<typeof offer>;

const token = field.id.optional().describe("The `t` of an alert's link. It wins over a session");

const yes = z.object({
  rid: field.id,
  arriveBy: field.time.optional().describe('By default in 4 hours, or by the deadline if sooner'),
  hidePhone: field.yesNo.default(false).describe("I'll call them: keep my phone hidden"),
});

export const pledgeCalls = {
  getOffer: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/offer',
    access: 'anyoneOrMember',
    summary: 'Read a need as one donor is offered it: who they are, and whether they can say yes',
    timeLimit: 'urgent',
    input: z.object({ rid: field.id.optional().describe('A token names its own'), token }),
    output: offer,
    problems: ['UNAUTHENTICATED'],
  }),
  accept: messageCall({
    service: 'request',
    path: '/v2/GET-BRD',
    access: 'anyoneOrMember',
    summary:
      "Say yes to a request, and get the patient's contact. A donor who is late, or is asked again, says it again",
    timeLimit: 'urgent',
    repeatable: true,
    input: yes.extend({ token }),
    outcomes: {
      OPEN: { message: 'OPEN', body: myPledge.shape },
      ALREADY_PLEDGED: { message: 'mailed', body: myPledge.shape },
      ...REFUSALS,
    },
    problems: ['UNAUTHENTICATED'],
  }),
  acceptAsNewcomer: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/needs/{rid}/pledges',
    access: 'member',
    summary: 'Say yes before my profile is complete. What I say of myself fills its gaps',
    timeLimit: 'urgent',
    repeatable: true,
    input: yes.extend({
      name: field.name,
      sex: field.sex,
      age: field.wholeNumber(0, OLDEST_AGE),
      bloodGroup: field.bloodGroup,
      phone: field.mobile,
    }),
    output: offer,
    problems: ['ANOTHER_PERSON'],
  }),
  issueAnswerTokens: internalCall({
    service: 'request',
    summary:
      "Make the tokens for alerts' links, in the same order. Each is for one donor and request",
    input: z.object({
      alerts: z.array(
        z.object({ rid: value.id, uid: value.id, channel: value.channel.optional() }),
      ),
    }),
    output: z.object({ tokens: z.array(z.string()) }),
  }),
  getNeedByToken: internalCall({
    service: 'request',
    summary: "Read the public side of the request that an alert's token is for",
    input: z.object({ token: z.string() }),
    output: need,
  }),
  decline: messageCall({
    service: 'request',
    path: '/v2/DTD',
    access: 'anyoneOrMember',
    summary: 'Say no: withdraw any pledge, mute the request, and pause alerts for a day',
    timeLimit: 'urgent',
    repeatable: true,
    input: z.object({ rid: field.id, token }),
    outcomes: {
      DECLINED: { message: 'DND ACTIVATED' },
      REQUEST_UNKNOWN: CLOSED,
      REQUEST_ENDED: CLOSED,
      OWN_REQUEST: CLOSED,
    },
    problems: ['UNAUTHENTICATED'],
  }),
  confirmDonation: resourceCall({
    ...onPledge,
    path: '/v4/requests/{rid}/pledges/{id}/confirm',
    summary: 'Record that this donor gave. A repeat answers the same vid',
    repeatable: true,
    input: onPledge.input.extend({
      bloodType: field.givenComponent
        .optional()
        .describe('What was given, if not what was asked for. DRC means double red cells'),
      date: field.day.optional().describe('When it was given, if not today'),
      bagNumber: field.bagNumber
        .optional()
        .describe('From an organization. A repeat can add or correct it'),
    }),
    output: z.object({ vid: value.id }),
    problems: [
      'OWN_DONATION',
      'PLEDGE_WITHDRAWN',
      'CONFIRMATION_CLOSED',
      'DONATION_REVOKED',
      'CLOSED_AS_FALSE',
    ],
  }),
  markNotCome: resourceCall({
    ...onPledge,
    path: '/v4/requests/{rid}/pledges/{id}/not-come',
    summary: 'Record that this donor did not come, and reopen their place',
    output: requestView,
    problems: ['ALREADY_DONATED', 'PLEDGE_WITHDRAWN'],
  }),
  markTurnedAway: resourceCall({
    ...onPledge,
    path: '/v4/requests/{rid}/pledges/{id}/turned-away',
    summary: 'Record that the centre turned this donor away: reopen the place, pause their alerts',
    input: onPledge.input.extend({ deferredUntil: field.deferredUntil.optional() }),
    output: requestView,
    problems: ['ALREADY_DONATED', 'PLEDGE_WITHDRAWN', 'CONFIRMATION_CLOSED'],
  }),
  answerDidYouDonate: resourceCall({
    service: 'request',
    method: 'POST',
    path: '/v4/me/pledges/{rid}/answer',
    access: 'member',
    summary: 'Say whether I gave. A yes starts my rest and asks the requester to confirm',
    input: z.object({ rid: field.id, donated: field.yesNo }),
    output: value.nothing,
    problems: ['PLEDGE_WITHDRAWN'],
  }),
};
