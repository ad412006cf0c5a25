import { SAMENESSES } from '@veersetu/domain/people/names';
import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import { tableOptions, tableReport } from '../tables.js';
import * as value from '../values.js';

const text = z.string();

/** One person of a spreadsheet. They can correct all of it but the address before they agree. */
export const pastDonor = z.object({
  name: text,
  email: text.nullable(),
  phone: text.nullable(),
  bloodGroup: value.bloodGroup.nullable(),
  birthDay: value.day.nullable(),
  sex: value.sex.nullable(),
  pincode: text.nullable(),
  city: text.nullable(),
  lastDonation: value.day.nullable(),
  bombay: z.boolean().optional(),
  age: value.count.optional().describe('Where the file has no date of birth'),
  lastDonationUnread: z.boolean().optional().describe('They may be resting'),
  firstDonation: value.day.optional(),
  donationCount: value.count.optional(),
});
export type PastDonor = z.output<typeof pastDonor>;

const report = tableReport.extend({
  /** Null for a dry run, and when nobody is new. */
  importId: value.id.nullable(),
  byMail: value.count,
  byLink: value.count,
  members: value.count.describe('People who already have an account'),
  invitedBefore: value.count,
  corrected: value.count.describe('Unanswered invitations whose details this file changes'),
  repeats: value.count.describe('Further rows of a person who is in the file twice'),
  badRows: value.count,
  /** The people who are new, as they were read. */
  people: z.array(pastDonor),
  lastMailAt: value.time.nullable(),
});
export type ImportReport = z.output<typeof report>;

const donorImport = z.object({
  id: value.id,
  source: text.nullable(),
  createdAt: value.time,
  byMail: value.count,
  byLink: value.count,
  mailsWaiting: value.count,
  linksOpen: value.count,
  unanswered: value.count,
  joined: value.count,
  declined: value.count,
});
export type DonorImportView = z.output<typeof donorImport>;

const options = tableOptions.extend({
  source: field.name.optional().describe('The organization whose donors these are'),
  language: field.language.default('en'),
  dryRun: field.yesNo.default(false),
  sms: field.yesNo.default(false).describe('Also send an SMS to each person who has only a phone'),
});
export type ImportOptions = z.output<typeof options>;

const admin = { service: 'request', access: 'admin' } as const;
const byId = z.object({ id: field.id });
const byToken = z.object({ token: field.id });
const mine = field.yesNo.default(false).describe('My word that this invitation is for me');
const session = z.object({ key: value.id, cookie: text });

export const donorImportCalls = {
  importDonors: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/imports',
    summary: 'Invite the past donors in a CSV or .xlsx file. A repeat invites nobody twice',
    input: options,
    upload: { field: 'table', kind: 'table', required: true },
    timeLimit: 'bulk',
    output: report,
    problems: ['UNREADABLE_TABLE'],
  }),
  listDonorImports: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/imports',
    summary: 'List the imports and how their invitations were answered, newest first',
    input: z.object(field.paging),
    output: value.pageOf(donorImport),
  }),
  exportInvitationLinks: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/imports/{id}/links',
    summary: 'Fetch the unanswered invitation links of the people who have only a phone',
    input: byId,
    download: ['text/csv'],
  }),
  withdrawImport: resourceCall({
    ...admin,
    method: 'DELETE',
    path: '/v4/admin/imports/{id}/invitations',
    summary: "Delete an import's unanswered invitations, sent or not",
    input: byId,
    output: value.nothing,
  }),
  getInvitation: resourceCall({
    service: 'request',
    access: 'anyone',
    method: 'GET',
    path: '/v4/invitations/{token}',
    summary: 'Read the details that an invitation asks me to confirm',
    input: byToken,
    output: pastDonor.extend({
      source: text.nullable(),
      /** The link proves no new contact, so its holder signs in with a code first. */
      needsSignIn: z.boolean(),
    }),
    problems: ['LINK_EXPIRED'],
  }),
  acceptInvitation: resourceCall({
    service: 'request',
    access: 'anyoneOrMember',
    method: 'POST',
    path: '/v4/invitations/{token}/accept',
    summary: 'Confirm my details and agree to alerts, which makes me a donor',
    input: byToken.extend({
      name: field.name,
      phone: field.mobile,
      bloodGroup: field.bloodGroup,
      bombay: field.yesNo.optional(),
      birthDay: field.day,
      sex: field.sex,
      pincode: field.pincode,
      city: field.city,
      lastDonation: field.day.optional(),
      language: field.language.default('en'),
      consent: field.yesNo.refine(Boolean, 'required'),
      mine,
    }),
    /** Null for someone who was signed in already. */
    output: z.object({ session: session.nullable() }),
    problems: ['LINK_EXPIRED', 'UNAUTHENTICATED', 'ALREADY_DONOR', 'WHOSE_INVITATION'],
  }),
  matchInvitation: resourceCall({
    service: 'request',
    access: 'member',
    method: 'GET',
    path: '/v4/invitations/{token}/match',
    summary: 'Read whether an invitation is for me, and whether I am a donor already',
    input: byToken,
    output: z.object({ sameness: z.enum(SAMENESSES), isDonor: z.boolean() }),
    problems: ['LINK_EXPIRED'],
  }),

  claimInvitation: resourceCall({
    service: 'request',
    access: 'member',
    method: 'POST',
    path: '/v4/invitations/{token}/claim',
    summary: 'Close my invitation as a donor already, and record the last donation that it holds',
    input: byToken.extend({ mine }),
    output: value.nothing,
    problems: ['LINK_EXPIRED', 'WHOSE_INVITATION', 'PROFILE_NEEDED'],
  }),

  declineInvitationAsMember: resourceCall({
    service: 'request',
    access: 'member',
    method: 'POST',
    path: '/v4/invitations/{token}/decline',
    summary: 'Say no, and have an account that I made just for this erased with my details',
    input: byToken,
    output: z.object({ accountErased: z.boolean() }),
    problems: ['LINK_EXPIRED'],
  }),

  discardUnusedAccount: internalCall({
    service: 'auth',
    summary: 'Erase an account that was only just made by a code and holds nothing',
    input: z.object({ uid: value.id }),
    output: z.object({ erased: z.boolean() }),
  }),

  declineInvitation: resourceCall({
    service: 'request',
    access: 'anyone',
    method: 'POST',
    path: '/join/{token}',
    summary: 'Say no and have my details deleted (RFC 8058). A GET of this address is the page',
    input: byToken,
    output: value.nothing,
    problems: ['LINK_EXPIRED'],
  }),

  importDonorsAsOperator: internalCall({
    service: 'request',
    summary: 'Import a file, given in base64, and answer the CSV of its open links if asked',
    timeLimit: 'bulk',
    input: options.extend({ table: text, withLinks: z.boolean().default(false) }),
    output: report.extend({ links: text.nullable() }),
  }),
  describeInvitation: internalCall({
    service: 'request',
    summary:
      'Read an unanswered invitation, at the moment that it is sent. It has exactly one contact',
    input: z.object({ invitationId: value.id }),
    output: z.object({
      name: text,
      email: text.nullable(),
      phone: text.nullable(),
      source: text.nullable(),
      language: value.language,
      url: text,
    }),
  }),
  addInvitedAccount: internalCall({
    service: 'auth',
    summary: 'Create the account with this uid, unless it is there, and open a session',
    input: z.object({
      uid: value.id,
      email: text.optional(),
      phone: text.optional(),
      bloodGroup: value.bloodGroup,
      language: value.language,
    }),
    output: session,
  }),
  fillInvitedProfile: internalCall({
    service: 'veer',
    summary: 'Complete a profile with the details that its member confirmed',
    input: z.object({
      uid: value.id,
      name: text,
      phone: text,
      bloodGroup: value.bloodGroup,
      bombay: z.boolean().optional(),
      birthDay: value.day,
      sex: value.sex,
      pincode: text,
      city: text,
    }),
    output: value.nothing,
  }),
};
