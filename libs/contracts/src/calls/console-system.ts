import { z } from 'zod';
import { internalCall, resourceCall, SERVICE_NAMES, type ServiceName } from '../call.js';
import { AUDIT_ACTIONS } from '../events/audit.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();
const service = z.enum(SERVICE_NAMES);

const auditEntry = z.object({
  id: value.id,
  at: value.time,
  action: z.enum(AUDIT_ACTIONS),
  actor: value.id,
  subject: value.id,
  /** Usernames, where the id is that of an account that still exists. */
  actorName: text.nullable(),
  subjectName: text.nullable(),
  actorErased: z.boolean().describe('An erased administrator keeps their `actorName`'),
});
export type AuditEntryView = z.output<typeof auditEntry>;

const failedMail = z.object({
  id: value.id,
  kind: text,
  /** The member whom it was for, if it was for one. */
  uid: value.id.nullable(),
  createdAt: value.time,
  error: text.nullable(),
});
export type FailedMail = z.output<typeof failedMail>;

const deadEvent = z.object({
  id: value.id,
  service,
  type: text.nullable(),
  isWork: z
    .boolean()
    .optional()
    .describe('Due work, and no event. `type` names its queue and its item'),
  receivedAt: value.time,
  error: text.nullable(),
});
export type DeadEvent = z.output<typeof deadEvent>;

const listOwn = internalCall({
  service: 'auth',
  summary: "List this service's newest dead events",
  input: z.object({ limit: value.count }),
  output: value.pageOf(deadEvent),
});
const settleOwn = internalCall({
  service: 'auth',
  summary: "Retry or discard one of this service's dead events",
  input: z.object({ id: value.id, retry: z.boolean() }),
  output: value.nothing,
});

/** Every service keeps its own inbox, so each answers these two calls under its own name. */
const inboxCalls = Object.fromEntries(
  SERVICE_NAMES.flatMap((name): [string, object][] => [
    [`${name}ListDeadEvents`, { ...listOwn, service: name }],
    [`${name}SettleDeadEvent`, { ...settleOwn, service: name }],
  ]),
) as Record<`${ServiceName}ListDeadEvents`, typeof listOwn> &
  Record<`${ServiceName}SettleDeadEvent`, typeof settleOwn>;

const admin = { service: 'notify', access: 'admin' } as const;
const byEvent = z.object({ service: field.choice(SERVICE_NAMES), id: field.id });

export const consoleSystemCalls = {
  listAuditLog: resourceCall({
    ...admin,
    service: 'auth',
    method: 'GET',
    path: '/v4/admin/audit',
    summary: "List administrators' actions and views of medical uploads, newest first",
    input: z.object({
      about: field.id
        .optional()
        .describe('A username, or the start of the id of an actor or a subject'),
      ...field.paging,
    }),
    output: value.pageOf(auditEntry),
  }),
  listPartnerAuditLog: resourceCall({
    service: 'auth',
    access: 'member',
    method: 'GET',
    path: '/v4/partners/{partnerId}/audit',
    summary: 'As an owner, list what was done for the organization or to it, newest first',
    input: z.object({ partnerId: field.id, ...field.paging }),
    output: value.pageOf(auditEntry),
  }),
  listFailedMails: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/failed-mails',
    summary: 'List the mails that were given up, newest first',
    input: z.object(field.paging),
    output: value.pageOf(failedMail),
  }),
  retryMail: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/failed-mails/{id}/retry',
    summary: 'Send a failed mail again, and stop suppressing its address',
    input: z.object({ id: field.id }),
    output: value.nothing,
  }),
  listDeadEvents: resourceCall({
    ...admin,
    method: 'GET',
    path: '/v4/admin/dead-events',
    summary: 'List the events and the due work that keep failing, newest first',
    input: z.object(field.paging),
    output: value.pageOf(deadEvent).extend({ unreachable: z.array(service) }),
  }),
  retryDeadEvent: resourceCall({
    ...admin,
    method: 'POST',
    path: '/v4/admin/dead-events/{service}/{id}/retry',
    summary: 'Hand a dead event to its handlers again',
    input: byEvent,
    output: value.nothing,
  }),
  discardDeadEvent: resourceCall({
    ...admin,
    method: 'DELETE',
    path: '/v4/admin/dead-events/{service}/{id}',
    summary: 'Drop a dead event for good, or stop reporting dead work',
    input: byEvent,
    output: value.nothing,
  }),

  ...inboxCalls,
};
