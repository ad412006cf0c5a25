import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import {
  ISSUE_CATEGORIES,
  MESSAGE_KINDS,
  MESSAGE_STATUSES,
} from '@veersetu/domain/messages/messages';
import { z } from 'zod';
import { internalCall, messageCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { addressFields } from './applications.js';

const text = z.string();

const content = z.object({
  /** Who wrote, and how to answer. A member who reports may not have given a phone. */
  name: text,
  email: value.emailOrEmpty,
  phone: text.nullable(),
  text: text.nullable(),
  /** Null on a contact message. */
  issue: z
    .object({
      category: z.enum(ISSUE_CATEGORIES),
      organization: text,
      address: text,
      city: text,
      pinCode: text,
      state: text,
    })
    .nullable(),
});
export type MessageContent = z.output<typeof content>;

const message = content.extend({
  id: value.id,
  kind: z.enum(MESSAGE_KINDS),
  status: z.enum(MESSAGE_STATUSES),
  /** The member who sent a report. */
  sender: value.id.nullable(),
  receivedAt: value.time,
});
export type MessageView = z.output<typeof message>;

const outcomes = { SUBMITTED: { message: 'SUBMITTED' } } as const;

export const messageCalls = {
  contactTeam: messageCall({
    service: 'notify',
    path: '/api/contact',
    access: 'anyone',
    summary: 'Ask the team to get in touch',
    input: z.object({
      fn: field.name,
      ln: field.name,
      pn: field.phone,
      ea: field.email.optional(),
      text: field.paragraphs(MAX_LENGTH.note).optional(),
    }),
    outcomes,
  }),
  reportIssue: messageCall({
    service: 'notify',
    path: '/api/issue-report',
    access: 'member',
    summary: 'Report an issue to the team',
    input: z.object({
      org: field.hospital,
      ...addressFields,
      fissue: field.choice(ISSUE_CATEGORIES),
      eissue: field.paragraphs(MAX_LENGTH.note),
    }),
    outcomes,
  }),
  listMessages: resourceCall({
    service: 'notify',
    method: 'GET',
    path: '/v4/messages',
    access: 'admin',
    summary: 'List contact messages and issue reports, newest first',
    input: z.object({
      kind: field.choice(MESSAGE_KINDS).optional(),
      status: field.choice(MESSAGE_STATUSES).optional(),
      ...field.paging,
    }),
    output: value.pageOf(message),
  }),
  setMessageStatus: resourceCall({
    service: 'notify',
    method: 'PUT',
    path: '/v4/messages/{id}/status',
    access: 'admin',
    summary: 'Say how far the team has got with a message or a report',
    input: z.object({ id: field.id, status: field.choice(MESSAGE_STATUSES) }),
    output: message,
  }),

  describeMessage: internalCall({
    service: 'notify',
    summary: 'Read a message or a report',
    input: z.object({ id: value.id }),
    output: message,
  }),
};
