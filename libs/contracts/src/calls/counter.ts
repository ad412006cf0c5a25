import { BARRIERS } from '@veersetu/domain/eligibility/eligibility';
import { PLEDGE_STATUSES } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { attendee, correctionFields, giftFields, walkInFields } from './camp-desk.js';
import { need, requestView } from './request-views.js';

const text = z.string();

const warning = z
  .object({
    barrier: z.enum(BARRIERS),
    until: z
      .union([value.day, z.literal('permanent')])
      .nullable()
      .describe("Known for a rest, and for this centre's own deferral"),
  })
  .nullable()
  .describe('By our records the donor cannot give today');
export type DonorWarning = z.output<typeof warning>;

/** One person on the counter's list. A walk-in has no `rid` and no `pledgeId`. */
const counterRow = attendee.extend({
  rid: value.id.nullable(),
  pledgeId: value.id.nullable(),
  pledgeStatus: z.enum(PLEDGE_STATUSES).nullable(),
  comesFor: z.enum(['patient', 'appeal', 'walkIn']),
  patientName: text.nullable(),
  gift: value.gift.describe('What they are asked for'),
  arriveBy: value.time.nullable(),
  arrivedAt: value.time.nullable(),
  saysDonated: z.boolean(),
  warning,
});
export type CounterRow = z.output<typeof counterRow>;

const centreDeferral = z.object({
  id: value.id,
  until: value.day.nullable().describe('Null when it is permanent'),
  centreName: text,
  recordedAt: value.time,
});
const deferredDonor = centreDeferral.extend({ name: text.nullable(), phoneEnd: text.nullable() });
export type DeferredDonor = z.output<typeof deferredDonor>;

const ofPartner = z.object({ partnerId: field.id });
const byId = ofPartner.extend({ id: field.id });
const atCounter = { service: 'partner', access: 'memberOrKey', output: counterRow } as const;
const ofCentre = { service: 'request', access: 'memberOrKey' } as const;
const onArrival = {
  ...ofCentre,
  path: '/v4/requests/{rid}/pledges/{id}/arrived',
  input: z.object({ rid: field.id, id: field.id }),
  output: counterRow,
} as const;
const onClaim = {
  ...ofCentre,
  path: '/v4/partners/{partnerId}/centre-requests/{rid}/claim',
  input: ofPartner.extend({ rid: field.id }),
} as const;

export const counterCalls = {
  getCounter: resourceCall({
    ...atCounter,
    method: 'GET',
    path: '/v4/partners/{partnerId}/counter',
    summary:
      "List a day's donors at the centre, over all its requests, appeals and walk-ins, by arrival",
    input: ofPartner.extend({
      day: field.day.optional().describe('By default today'),
      q: field.name
        .optional()
        .describe('A name, or the end of a phone. It also finds those who are due on another day'),
      ...field.paging,
      limit: field.paging.limit.unwrap().default(100),
    }),
    output: value.pageOf(counterRow).extend({
      day: value.day,
      counts: z.record(z.enum(['coming', 'checkedIn', 'donated', 'turnedAway']), value.count),
    }),
    problems: ['NOT_A_CENTRE'],
  }),

  markArrived: resourceCall({
    alsoCalledBy: ['partner'],
    repeatable: true,
    ...onArrival,
    method: 'POST',
    summary: 'As its blood centre, record that this donor has arrived',
    problems: ['PLEDGE_WITHDRAWN', 'CONFIRMATION_CLOSED'],
  }),

  undoArrived: resourceCall({
    ...onArrival,
    method: 'DELETE',
    summary: 'Take an arrival back',
    problems: ['ALREADY_DONATED'],
  }),

  addCounterWalkIn: resourceCall({
    ...atCounter,
    repeatable: true,
    method: 'POST',
    path: '/v4/partners/{partnerId}/counter/walk-ins',
    status: 201,
    summary:
      'Check in someone by name and phone or e-mail. One who has pledged here is checked in on that pledge',
    input: ofPartner.extend(walkInFields),
    problems: ['NOT_A_CENTRE', 'MAY_BE_LISTED', 'DONATION_REVOKED', 'OWN_DONATION'],
  }),

  editCounterWalkIn: resourceCall({
    ...atCounter,
    method: 'PATCH',
    path: '/v4/partners/{partnerId}/counter/walk-ins/{id}',
    summary: "Correct a walk-in's details, or say whether they are a member",
    input: byId.extend(correctionFields),
    problems: [
      'NOT_A_CENTRE',
      'DESK_CLOSED',
      'ALREADY_LISTED',
      'MEMBERS_DETAILS',
      'DONATION_REVOKED',
      'OWN_DONATION',
    ],
  }),

  checkInCounterWalkIn: resourceCall({
    ...atCounter,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/counter/walk-ins/{id}/check-in',
    summary: 'Put back a walk-in whose check-in was undone',
    input: byId,
    problems: ['NOT_A_CENTRE', 'DESK_CLOSED'],
  }),

  undoCounterWalkIn: resourceCall({
    ...atCounter,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/counter/walk-ins/{id}/check-in',
    summary: 'Take a walk-in off the list',
    input: byId,
    output: value.nothing,
    problems: ['NOT_A_CENTRE', 'DESK_CLOSED', 'ALREADY_DONATED'],
  }),

  confirmCounterWalkIn: resourceCall({
    ...atCounter,
    repeatable: true,
    method: 'POST',
    path: '/v4/partners/{partnerId}/counter/walk-ins/{id}/confirm',
    summary: "Confirm a walk-in's donation. A repeat answers the same vid",
    input: byId.extend(giftFields),
    problems: ['NOT_A_CENTRE', 'DESK_CLOSED', 'OWN_DONATION', 'DONATION_REVOKED', 'MAY_NOT_GIVE'],
  }),

  turnAwayCounterWalkIn: resourceCall({
    ...atCounter,
    repeatable: true,
    method: 'POST',
    path: '/v4/partners/{partnerId}/counter/walk-ins/{id}/turned-away',
    summary:
      'Record that a walk-in could not give. Only one who is known to be a member can be deferred',
    input: byId.extend({ deferredUntil: field.deferredUntil.optional() }),
    problems: ['NOT_A_CENTRE', 'DESK_CLOSED', 'ALREADY_DONATED', 'NOT_IDENTIFIED'],
  }),

  listCentreDeferrals: resourceCall({
    ...ofCentre,
    method: 'GET',
    path: '/v4/partners/{partnerId}/deferrals',
    summary: 'List the deferrals of this centre that are in force, newest first',
    input: ofPartner.extend({ phone: field.phone.optional(), ...field.paging }),
    output: value.pageOf(deferredDonor),
    problems: ['NOT_A_CENTRE'],
  }),

  liftCentreDeferral: resourceCall({
    ...ofCentre,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/deferrals/{id}',
    summary: 'Lift a deferral that this centre recorded',
    input: byId,
    output: value.nothing,
    problems: ['NOT_A_CENTRE', 'OWN_DEFERRAL'],
  }),

  listMemberDeferrals: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/members/{uid}/deferrals',
    summary: "List blood centres' deferrals of a member that are in force",
    input: z.object({ uid: field.id }),
    output: z.object({ items: z.array(centreDeferral) }),
  }),

  liftDeferral: resourceCall({
    service: 'request',
    access: 'admin',
    method: 'DELETE',
    path: '/v4/admin/deferrals/{id}',
    summary: "Lift any blood centre's deferral",
    input: z.object({ id: field.id }),
    output: value.nothing,
    problems: ['OWN_DEFERRAL'],
  }),

  listClaimableRequests: resourceCall({
    ...ofCentre,
    method: 'GET',
    path: '/v4/partners/{partnerId}/claimable-requests',
    summary:
      'List the public side of open requests nearby that are at no centre, and may mean this one',
    input: ofPartner.extend(field.paging),
    output: value.pageOf(need),
    problems: ['NOT_A_CENTRE'],
  }),

  claimRequest: resourceCall({
    ...onClaim,
    repeatable: true,
    method: 'POST',
    summary:
      "Say that a request which named the centre loosely is at it, with its patient's other needs. The family is told",
    output: requestView,
    problems: ['NOT_A_CENTRE', 'NOT_CLAIMABLE', 'REQUEST_ENDED'],
  }),

  disclaimRequest: resourceCall({
    ...onClaim,
    method: 'DELETE',
    summary: 'Say that an open request is not at this centre after all',
    output: value.nothing,
    problems: ['NOT_A_CENTRE', 'NO_PATIENT', 'REQUEST_ENDED'],
  }),

  listCounterPledges: internalCall({
    alsoCalledBy: ['partner'],
    service: 'request',
    summary:
      "List the pledges that belong on a centre's counter on a day, and those that stand for other days",
    input: z.object({ partnerId: value.id, centreId: value.id, test: z.boolean(), day: value.day }),
    output: z.array(counterRow.extend({ donor: value.id, isOnDay: z.boolean() })),
  }),

  warnOfDonors: internalCall({
    alsoCalledBy: ['partner'],
    service: 'request',
    summary: 'Say, as a centre may know it, why each of these members cannot give on a day',
    input: z.object({
      centreId: value.id,
      day: value.day,
      donors: z.array(z.object({ uid: value.id, gift: value.askedGift })),
    }),
    output: z.array(z.object({ uid: value.id, warning })),
  }),

  turnAwayMember: internalCall({
    alsoCalledBy: ['partner'],
    service: 'request',
    summary:
      "Pause a member whom a centre's counter turned away, or defer them. A repeat for one `visit` replaces the first",
    input: z.object({
      partnerId: value.id,
      by: value.id,
      centreId: value.id,
      centreName: text,
      uid: value.id,
      visit: value.id,
      deferredUntil: text.optional(),
    }),
    output: value.nothing,
  }),
};
