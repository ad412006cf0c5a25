import { ATTENDANCES, CAMP_STATUSES } from '@veersetu/domain/camps/camps';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

/** A camp's public side. It holds no phone. */
const camp = z.object({
  /** The rid of its application. */
  campId: value.id,
  status: z.enum(CAMP_STATUSES),
  /** The partner that holds it, or else the organizer. */
  host: text,
  /** The verification id of that partner. */
  hostVid: value.id.nullable(),
  date: value.day,
  hours: text.nullable(),
  address: text,
  city: text,
  pinCode: text,
  state: text,
  centre: text.nullable(),
  /** The middle of its pincode. */
  lat: z.number().nullable(),
  lon: z.number().nullable(),
  km: z.number().nullable(),
});
export type CampView = z.output<typeof camp>;

const myCamp = camp.extend({
  attendance: z.enum(ATTENDANCES).nullable(),
  /** An administrator counts as an organizer. */
  role: z.enum(['organizer', 'volunteer']).nullable(),
  mayVolunteer: z.boolean(),
});
export type MyCampView = z.output<typeof myCamp>;

export const byCamp = z.object({ campId: field.id });
const mine = {
  service: 'partner',
  access: 'member',
  input: byCamp,
  output: myCamp,
  problems: ['CAMP_CLOSED'],
} as const;

export const campCalls = {
  listCamps: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/camps',
    access: 'anyone',
    summary: 'List the coming camps by date: all of them, or those within reach of a pincode',
    input: z.object({
      pinCode: field.pincode.optional(),
      from: field.day.optional(),
      to: field.day.optional(),
      ...field.paging,
    }),
    output: value.pageOf(camp),
  }),
  listMyCamps: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/me/camps',
    access: 'member',
    summary: 'List the camps that I organize or help at, or will come to, while they matter',
    input: z.object({
      partnerId: field.id.optional().describe("Only this organization's"),
      ...field.paging,
    }),
    output: value.pageOf(camp),
  }),
  getCamp: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/camps/{campId}',
    access: 'anyoneOrMember',
    summary: 'Read a camp, with my part in it',
    input: byCamp,
    output: myCamp,
  }),
  amendCamp: resourceCall({
    ...mine,
    method: 'PATCH',
    path: '/v4/camps/{campId}',
    summary: "Name my camp's blood centre, which lists it, and its hours",
    input: byCamp.extend({
      centre: field.hospital.optional(),
      hours: field.line(MAX_LENGTH.place).nullable().optional(),
    }),
  }),
  cancelCamp: resourceCall({
    ...mine,
    method: 'POST',
    path: '/v4/camps/{campId}/cancel',
    summary: 'Cancel my camp, and tell those who were invited or meant to come',
    problems: ['CAMP_CLOSED', 'ALREADY_DONATED'],
  }),
  attendCamp: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/camps/{campId}/attendance',
    summary: 'Say that I will come. The organizer sees my name, phone and blood group',
    problems: ['CAMP_CLOSED', 'PROFILE_NEEDED'],
  }),
  skipCamp: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/camps/{campId}/attendance',
    summary: 'Say that I will not come after all',
    problems: [],
  }),
  joinCamp: resourceCall({
    ...mine,
    method: 'PUT',
    path: '/v4/camps/{campId}/volunteering',
    summary: 'Join a camp as an approved volunteer, who can check people in',
  }),
  leaveCamp: resourceCall({
    ...mine,
    method: 'DELETE',
    path: '/v4/camps/{campId}/volunteering',
    summary: 'Stop volunteering at a camp',
    problems: [],
  }),

  describeCamp: internalCall({
    service: 'partner',
    summary: 'Read a camp, with the members who have a part in it',
    input: z.object({ campId: value.id }),
    output: camp.extend({ anchor: text, organizer: value.id, involved: z.array(value.id) }),
  }),
};
