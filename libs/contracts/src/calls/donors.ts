import { MAX_STATED_DONATIONS } from '@veersetu/domain/matching/history';
import { ASKED_GIFTS } from '@veersetu/domain/blood/components';
import { BARRIERS } from '@veersetu/domain/eligibility/eligibility';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { myPledge, need } from './request-views.js';

const eligibility = z.union([
  z.object({ eligible: z.literal(true) }),
  z.object({ eligible: z.literal(false), barrier: z.enum(BARRIERS), from: value.day.nullable() }),
]);

const donorStatus = z.object({
  bloodGroup: value.bloodGroup.nullable(),
  /** Null until the profile is complete and has a blood group. */
  eligibility: z.record(value.askedGift, eligibility).nullable(),
  /** The end of a pause that follows a no, or being turned away. */
  quietUntil: value.time.nullable(),
  deferrals: z.array(
    z.object({
      id: value.id,
      until: value.day.nullable(),
      gifts: z.array(value.askedGift),
      centre: z
        .object({ name: z.string(), phone: z.string().nullable() })
        .nullable()
        .describe('The blood centre that recorded it. Ask there, since I cannot remove it'),
    }),
  ),
  pledge: myPledge.nullable(),
  /** Requests on which my pledge lapsed or was cut short, each waiting for "Did you donate?". */
  unanswered: z.array(need),
  confirmedDonations: value.count,
  /** What I, or a list that I was on, said of all my donations, with those since then added. */
  statedHistory: z
    .object({ count: value.count.nullable(), firstYear: value.count.nullable() })
    .optional(),
});
export type DonorStatus = z.output<typeof donorStatus>;

const donation = z.object({
  id: value.id,
  date: value.day,
  gift: value.gift,
  place: z.string().nullable(),
  /** `claimed`: I said that I gave for a request, and it waits for the requester. */
  status: z.enum(['confirmed', 'claimed', 'selfRecorded', 'revoked']),
  vid: value.id.nullable(),
});
export type DonationView = z.output<typeof donation>;

export const CONFIRMER_ROLES = ['requester', 'administrator', 'partner', 'organizer'] as const;
export const confirmer = z.object({
  role: z.enum(CONFIRMER_ROLES),
  organization: z.string().nullable(),
});
export type Confirmer = z.output<typeof confirmer>;

const mine = { service: 'request', access: 'member' } as const;

export const donorCalls = {
  getDonorStatus: resourceCall({
    ...mine,
    method: 'GET',
    path: '/v4/me/donor',
    summary: 'Read when I can next give, my pledge, and what waits for my answer',
    input: value.nothing,
    output: donorStatus,
  }),
  listNearbyNeeds: resourceCall({
    ...mine,
    method: 'GET',
    path: '/v4/me/needs',
    summary: 'List the open requests near me that I can serve today, the most urgent first',
    input: z.object(field.paging),
    output: value.pageOf(need.extend({ km: z.number() })),
  }),
  addDeferral: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/me/deferrals',
    status: 201,
    summary: 'Record that I cannot give until a day, or until I say so. No reason is taken',
    input: z.object({
      until: field.day.nullable().describe('The first day on which I can give again, or null'),
      gifts: z
        .array(field.choice(ASKED_GIFTS))
        .min(1)
        .max(ASKED_GIFTS.length)
        .default([...ASKED_GIFTS]),
    }),
    output: donorStatus,
  }),
  removeDeferral: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/deferrals/{id}',
    summary: 'Remove a deferral that is over, or was a mistake',
    input: z.object({ id: field.id }),
    output: donorStatus,
    problems: ['CENTRE_DEFERRAL'],
  }),
  endQuiet: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/quiet',
    summary: 'End the pause that followed a no, or being turned away',
    input: value.nothing,
    output: donorStatus,
  }),
  listMyDonations: resourceCall({
    ...mine,
    method: 'GET',
    path: '/v4/me/donations',
    summary: 'List my donations, newest first',
    input: z.object(field.paging),
    output: value.pageOf(donation),
  }),
  recordDonation: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/me/donations',
    status: 201,
    summary: 'Record a donation made elsewhere. It starts my rest and yields no certificate',
    input: z.object({ date: field.day, bloodType: field.givenComponent }),
    output: donation,
  }),
  stateDonationHistory: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/me/donation-history',
    summary:
      'Say how often I have given in all, and since when. It ranks me for alerts, and starts no rest',
    input: z.object({
      count: field.wholeNumber(0, MAX_STATED_DONATIONS),
      firstYear: field.wholeNumber(1900, 2200).optional(),
    }),
    output: donorStatus,
  }),
  removeDonation: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/me/donations/{id}',
    summary: 'Remove a donation that I recorded by mistake',
    input: z.object({ id: field.id }),
    output: value.nothing,
  }),

  reissueCertificate: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/donations/{vid}/reissue',
    summary:
      "Make a certificate again under its donor's present name, as the donor or an administrator",
    input: z.object({ vid: field.id }),
    output: z.object({ name: z.string(), reissued: z.boolean() }),
    problems: ['NAME_TOO_DIFFERENT', 'DONATION_REVOKED'],
  }),

  findUnableToGive: internalCall({
    service: 'request',
    summary: 'Pick out the members whom a rest, a deferral or their age stops from giving on a day',
    alsoCalledBy: ['partner'],
    input: z.object({
      day: value.day,
      donors: z.array(z.object({ uid: value.id, gift: value.askedGift })),
    }),
    output: z.array(value.id),
  }),
  countIndexedDonors: internalCall({
    service: 'request',
    summary: 'Count the members whose profiles have reached the donor index',
    input: value.nothing,
    output: z.object({ count: value.count }),
  }),
  describeDonation: internalCall({
    service: 'request',
    summary: 'Read a confirmed donation by its vid',
    input: z.object({ vid: value.id }),
    output: z.object({
      vid: value.id,
      /** Null for someone who gave at a camp and is not a member. */
      donor: value.id.nullable(),
      /** In place of `donor`, for someone who pledged through a helpline without an account. */
      guest: value.id.nullable(),
      donorName: z.string(),
      bloodGroup: value.bloodGroup.nullable(),
      date: value.day,
      gift: value.gift,
      place: z.string(),
      city: z.string(),
      confirmer,
      revoked: z.boolean(),
      /** All of this donor's confirmed donations that stand. */
      donorTotal: value.count,
    }),
  }),
};
