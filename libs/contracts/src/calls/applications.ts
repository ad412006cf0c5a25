import { CAMP_STATUSES } from '@veersetu/domain/camps/camps';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import {
  APPLICATION_KINDS,
  APPLICATION_STATUSES,
  APPLICATION_WARNINGS,
  DECISIONS,
  ORGANIZATION_TYPES,
  ORGANIZER_TYPES,
} from '@veersetu/domain/partners/applications';
import { z } from 'zod';
import { internalCall, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

export const addressFields = {
  place: field.line(MAX_LENGTH.address),
  city: field.city,
  pin: field.pincode,
  state: field.line(MAX_LENGTH.place),
};

/** What the applicant filled in. */
const particulars = z.object({
  /** The organization, or the person who would organize or volunteer. */
  name: text,
  address: text,
  city: text,
  pinCode: text,
  state: text,
  phone: text,
  organization: z
    .object({
      registration: text,
      registeredOn: value.day,
      type: z.enum(ORGANIZATION_TYPES),
      email: text,
    })
    .nullable(),
  campDate: value.day.nullable(),
  centre: text.nullable(),
});
export type Particulars = z.output<typeof particulars>;

const application = particulars.extend({
  rid: value.id,
  kind: z.enum(APPLICATION_KINDS),
  status: z.enum(APPLICATION_STATUSES),
  applicant: value.id,
  submittedAt: value.time,
  decidedAt: value.time.nullable(),
  reason: text.nullable(),
  /** The verification id of an approved organization. */
  vid: value.id.nullable(),
  suspended: z.boolean(),
  /** What has become of an approved camp. */
  campStatus: z.enum(CAMP_STATUSES).nullable(),
});
export type ApplicationView = z.output<typeof application>;

const registration = {
  service: 'partner',
  access: 'member',
  outcomes: { SUBMITTED: { message: 'SUBMITTED', body: { rid: value.id } } },
} as const;

const byRid = z.object({ rid: field.id });

const undecidable = {
  ALREADY_DECIDED: { message: 'Already decided', body: { status: z.enum(DECISIONS) } },
  APPLICATION_UNKNOWN: { message: 'No application of this kind has this id.' },
} as const;
const decision = { service: 'partner', access: 'admin', problems: ['OWN_APPLICATION'] } as const;
const approval = {
  ...decision,
  input: byRid,
  outcomes: {
    APPROVED: { message: 'APPROVED', body: { vid: value.id.optional() } },
    ...undecidable,
  },
} as const;
const rejection = {
  ...decision,
  input: byRid.extend({ reason: field.paragraphs(MAX_LENGTH.note).optional() }),
  outcomes: { REJECTED: { message: 'REJECTED' }, ...undecidable },
} as const;

export const applicationCalls = {
  registerOrganization: messageCall({
    problems: ['EMAIL_NEEDED'],
    ...registration,
    path: '/v3/reg',
    summary: 'Apply to be a partner. A repeat of a pending application answers the same rid',
    input: z.object({
      org: field.hospital,
      ...addressFields,
      san: field.name.describe('A Sanstha Aadhaar or any other registration number, as text'),
      regDate: field.day,
      orgPhn: field.phone,
      orgType: field.choice(ORGANIZATION_TYPES),
      orgMail: field.email,
    }),
  }),
  registerCamp: messageCall({
    ...registration,
    path: '/v1/camp',
    summary: 'Apply to hold a camp, or to volunteer at one',
    input: z.object({
      orgerName: field.name,
      ...addressFields,
      campDate: field.day,
      orgerPhn: field.phone,
      orgerType: field.choice(ORGANIZER_TYPES),
      centre: field.hospital.optional().describe('The licensed blood centre that will collect'),
      partnerId: field.id
        .nullable()
        .optional()
        .describe(
          'The organization that holds it, or null for none. By default, the one that I own',
        ),
    }),
  }),
  approveOrganization: messageCall({
    ...approval,
    path: '/v3/AOA',
    summary: 'Approve an organization, which gets its verification id',
  }),
  rejectOrganization: messageCall({
    ...rejection,
    path: '/v3/DOA',
    summary: 'Reject an organization',
  }),
  approveCamp: messageCall({ ...approval, path: '/v3/AOCA', summary: 'Approve a camp' }),
  rejectCamp: messageCall({ ...rejection, path: '/v3/DOCA', summary: 'Reject a camp' }),
  approveVolunteer: messageCall({ ...approval, path: '/v1/AVCA', summary: 'Approve a volunteer' }),
  rejectVolunteer: messageCall({ ...rejection, path: '/v1/DVCA', summary: 'Reject a volunteer' }),

  listMyApplications: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/me/applications',
    access: 'member',
    summary: 'List my applications with their status, newest first',
    input: z.object(field.paging),
    output: value.pageOf(application),
  }),
  listApplications: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/applications',
    access: 'admin',
    summary: 'List applications: pending ones oldest first, otherwise newest first',
    input: z.object({
      status: field.choice(APPLICATION_STATUSES).optional(),
      kind: field.choice(APPLICATION_KINDS).optional(),
      ...field.paging,
    }),
    output: value.pageOf(application),
  }),
  getApplication: resourceCall({
    service: 'partner',
    method: 'GET',
    path: '/v4/applications/{rid}',
    access: 'admin',
    summary: 'Read an application, with the account that sent it',
    input: byRid,
    output: application.extend({
      account: z.object({ userName: text, email: value.emailOrEmpty }).nullable(),
      /** The partner in whose name an approved camp is held. */
      partnerName: text.nullable(),
      warnings: z.array(z.enum(APPLICATION_WARNINGS)),
    }),
  }),

  describeApplication: internalCall({
    service: 'partner',
    summary: 'Read an application',
    input: z.object({ rid: value.id }),
    output: application,
  }),
};
