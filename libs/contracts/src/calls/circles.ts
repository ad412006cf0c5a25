import { INTERVAL_DAYS, MAX_CIRCLE_UNITS } from '@veersetu/domain/circles/limits';
import { STAGES } from '@veersetu/domain/circles/timetable';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { requestFields } from './requests.js';

const text = z.string();

const outline = z.object({
  circleId: value.id,
  status: z.enum(['open', 'closed']),
  role: z.enum(['carer', 'member', 'visitor']),
  patientName: text.nullable().describe('For the carer alone'),
  bloodGroup: value.bloodGroup,
  bombay: z.boolean(),
  units: value.count,
  intervalDays: value.count,
  hospitalName: text,
  cityName: text,
  size: value.count,
});

const transfusion = z.object({
  date: value.day,
  /** Null until its request opens. */
  stage: z.enum(STAGES).nullable(),
  rid: value.id.nullable().describe('For the carer, and for a member who has been asked'),
  donors: z.array(
    z.object({
      name: text.nullable().describe('For the carer alone'),
      me: z.boolean(),
      status: z.enum(['planned', 'asked', 'pledged', 'donated']),
    }),
  ),
  gap: value.count.describe('Units for which no member will be rested'),
});
export type Transfusion = z.output<typeof transfusion>;

const circleMember = z.object({
  id: value.id,
  name: text,
  bloodGroup: value.bloodGroup.nullable(),
  freeFrom: value.day.nullable().describe('Null if no such day is known'),
});
export type CircleMember = z.output<typeof circleMember>;

const circle = outline.extend({
  members: z.array(circleMember).describe('For the carer alone, in the order of their turns'),
  calendar: z.array(transfusion).describe('For the carer and the members'),
  givenFor: value.day.nullable().describe('A coming transfusion whose blood is already given'),
});
export type CircleView = z.output<typeof circle>;

const schedule = z.object({
  nextDate: field.day.describe('The next transfusion, from tomorrow on'),
  intervalDays: field.wholeNumber(INTERVAL_DAYS.min, INTERVAL_DAYS.max, 'interval'),
  bloodUnit: field.wholeNumber(1, MAX_CIRCLE_UNITS),
});

const byId = z.object({ circleId: field.id });
const member = { service: 'request', access: 'member' } as const;

export const circleCalls = {
  createCircle: resourceCall({
    ...member,
    method: 'POST',
    path: '/v4/circles',
    status: 201,
    summary: 'Start a care circle for a patient who needs red cells every few weeks',
    input: requestFields
      .omit({ bloodType: true, anyGroup: true, neededBy: true })
      .extend(schedule.shape),
    upload: { field: 'hosBTF', kind: 'document', required: true },
    output: circle,
    problems: ['TOO_MANY_CIRCLES'],
  }),
  listMyCircles: resourceCall({
    ...member,
    method: 'GET',
    path: '/v4/me/circles',
    summary: 'List the open circles that I run or give in',
    input: value.nothing,
    output: value.pageOf(circle),
  }),
  getCircle: resourceCall({
    service: 'request',
    access: 'anyoneOrMember',
    method: 'GET',
    path: '/v4/circles/{circleId}',
    summary: 'Read a circle, as its carer, a member, or someone who has its link',
    input: byId,
    output: circle,
  }),
  amendCircle: resourceCall({
    ...member,
    method: 'PATCH',
    path: '/v4/circles/{circleId}',
    summary: 'Move the next transfusion, and the later ones with it, or change interval or units',
    input: schedule.partial().extend(byId.shape),
    output: circle,
    problems: ['CIRCLE_CLOSED', 'TOO_FAST'],
  }),
  closeCircle: resourceCall({
    ...member,
    method: 'POST',
    path: '/v4/circles/{circleId}/close',
    summary: 'Close my circle and cancel its open request. A repeat changes nothing',
    input: byId,
    output: circle,
  }),
  removeCircleMember: resourceCall({
    ...member,
    method: 'DELETE',
    path: '/v4/circles/{circleId}/members/{id}',
    summary: 'Take a member out of my circle for good',
    input: byId.extend({ id: field.id }),
    output: circle,
  }),
  joinCircle: resourceCall({
    ...member,
    method: 'PUT',
    path: '/v4/me/circles/{circleId}',
    summary: 'Join a circle as a donor. A repeat changes nothing',
    input: byId.extend({
      notRelative: field.yesNo.describe('I am no blood relative of the patient'),
    }),
    output: circle,
    problems: [
      ...(['CIRCLE_CLOSED', 'CIRCLE_FULL', 'CIRCLE_BARRED', 'IN_ANOTHER_CIRCLE'] as const),
      ...([
        'PROFILE_NEEDED',
        'BLOOD_UNFIT',
        'KEPT_FOR_BOMBAY',
        'CANNOT_GIVE',
        'ACCOUNT_HELD',
        'TOO_FAST',
      ] as const),
    ],
  }),
  leaveCircle: resourceCall({
    ...member,
    method: 'DELETE',
    path: '/v4/me/circles/{circleId}',
    summary: 'Leave a circle, which releases any pledge of mine to it. A repeat changes nothing',
    input: byId,
    output: circle,
  }),

  describeCircle: internalCall({
    service: 'request',
    summary: 'Read a circle as the given member sees it',
    input: z.object({ circleId: value.id, uid: value.id }),
    output: circle,
  }),
};
