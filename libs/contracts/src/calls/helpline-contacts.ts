import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import { tableOptions, tableReport } from '../tables.js';
import * as value from '../values.js';

const text = z.string();

const contact = z.object({
  id: value.id,
  name: text,
  phone: text,
  bloodGroup: value.bloodGroup.nullable().describe('Without one, they are on no call list'),
  bombay: z.boolean(),
  birthDay: value.day.nullable(),
  sex: value.sex.nullable(),
  pincode: text.nullable(),
  city: text.nullable(),
  lastDonation: value.day.nullable(),
  lastDonationUnread: z
    .boolean()
    .default(false)
    .describe('The file said something of it that could not be read, so they may be resting'),
  wrongNumber: z.boolean().describe('They are on no call list until their number is changed'),
});
export type HelplineContact = z.output<typeof contact>;

const ofPartner = z.object({ partnerId: field.id });
const byId = ofPartner.extend({ id: field.id });
const details = {
  name: field.name,
  phone: field.mobile,
  bloodGroup: field.bloodGroup.nullable().default(null),
  bombay: field.yesNo.default(false),
  birthDay: field.day.nullable().default(null),
  sex: field.sex.nullable().default(null),
  pincode: field.pincode.nullable().default(null),
  city: field.city.nullable().default(null),
  lastDonation: field.day.nullable().default(null),
};
const agreed = field.yesNo.describe(
  'My statement that they agreed to be rung by this organization',
);

const staff = { service: 'request', access: 'member' } as const;

export const helplineContactCalls = {
  importContacts: resourceCall({
    ...staff,
    method: 'POST',
    path: '/v4/partners/{partnerId}/contacts/import',
    summary:
      "Load the organization's own donors from a CSV or .xlsx file. A repeat adds nobody twice",
    input: tableOptions.extend({
      ...ofPartner.shape,
      agreed: agreed.default(true),
      dryRun: field.yesNo.default(false),
    }),
    upload: { field: 'table', kind: 'table', required: true },
    timeLimit: 'bulk',
    output: tableReport.extend({
      badRows: value.count,
      added: value.count,
      updated: value.count.describe('People who were on the list already'),
      neverAgain: value.count.describe('Left out, since their number asked never to be rung'),

      withoutGroup: value.count,
    }),
    problems: ['UNREADABLE_TABLE'],
  }),
  listContacts: resourceCall({
    ...staff,
    method: 'GET',
    path: '/v4/partners/{partnerId}/contacts',
    summary: "Search the organization's contacts",
    input: ofPartner.extend({
      q: field.name
        .optional()
        .describe(
          'The starts of words in the name or the city, a blood group, or a number or its last four digits',
        ),
      ...field.paging,
    }),
    output: value.pageOf(contact),
  }),
  addContact: resourceCall({
    ...staff,
    method: 'POST',
    path: '/v4/partners/{partnerId}/contacts',
    status: 201,
    summary: 'Add one contact',
    input: ofPartner.extend({ ...details, agreed }),
    output: contact,
  }),
  replaceContact: resourceCall({
    ...staff,
    method: 'PUT',
    path: '/v4/partners/{partnerId}/contacts/{id}',
    summary: "Replace a contact's details",
    input: byId.extend(details),
    output: contact,
  }),
  removeContact: resourceCall({
    ...staff,
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/contacts/{id}',
    summary: 'Delete a contact',
    input: byId,
    output: value.nothing,
  }),
  inviteContact: resourceCall({
    ...staff,
    method: 'POST',
    path: '/v4/partners/{partnerId}/contacts/{id}/invitation',
    summary: 'Make the link by which a contact can join. A repeat answers the same one',
    input: byId,
    output: z.object({ url: text }),
    problems: ['NOT_INVITABLE'],
  }),
  exportContacts: resourceCall({
    ...staff,
    method: 'GET',
    path: '/v4/partners/{partnerId}/contacts/export',
    summary: 'As an owner, fetch all contacts as CSV',
    input: ofPartner,
    download: ['text/csv'],
  }),

  addGeneratedContacts: internalCall({
    service: 'request',
    summary: "Add the demo's contacts, whose numbers cannot be dialled",
    timeLimit: 'usual',
    input: z.object({
      partnerId: value.id,
      contacts: z.array(contact.omit({ id: true, wrongNumber: true })),
    }),
    output: value.nothing,
  }),
};
