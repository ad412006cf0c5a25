import { CLOSING_REASONS } from '@veersetu/domain/cases/closing-reasons';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { API_KEY_QUOTA } from '@veersetu/domain/partners/api-limits';
import { REQUEST_STATUSES } from '@veersetu/domain/requests/statuses';
import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';
import { requestView } from './request-views.js';
import { since } from './requests.js';

const text = z.string();

const apiKey = z.object({
  id: value.id,
  label: text,
  test: z.boolean(),
  quota: value.count.describe('Calls an hour'),
  endsWith: text,
  createdAt: value.time,
});
export type ApiKeyView = z.output<typeof apiKey>;

const webhook = z.object({
  id: value.id,
  url: text,
  test: z.boolean(),
  centre: z.boolean(),
  createdAt: value.time,
  lastDelivery: z.object({ at: value.time, error: text.nullable() }).nullable(),
});
export type WebhookView = z.output<typeof webhook>;

/** What a webhook receives. It holds ids alone: the request is read with a key. */
export const webhookMessage = z.object({
  type: z.enum([
    'request.at-centre',
    'pledge.made',
    'pledge.ended',
    'pledge.donated',
    'request.ended',
  ]),
  timestamp: value.time,
  data: z.object({
    rid: value.id,
    reference: text.nullable().describe('Null for a request that another filed'),
    test: z.boolean(),
    shelf: z.boolean().optional().describe("It is the centre's appeal, and no patient's request"),
    pledgeId: value.id.optional(),
    status: text.optional().describe('How the pledge or the request ended'),
    reason: z
      .enum(CLOSING_REASONS)
      .optional()
      .describe('Why the request was closed, if that was said'),
    vid: value.id.optional(),
  }),
});
export type WebhookMessage = z.output<typeof webhookMessage>;

const ofPartner = z.object({ partnerId: field.id });
const test = field.yesNo.default(false);

export const integratorCalls = {
  listCentreRequests: resourceCall({
    service: 'request',
    method: 'GET',
    path: '/v4/partners/{partnerId}/centre-requests',
    access: 'memberOrKey',
    summary: 'List the requests at the centre to which the partner is linked, newest first',
    input: ofPartner.extend({
      status: field.choice(REQUEST_STATUSES).optional(),
      since,
      ...field.paging,
    }),
    output: value.pageOf(requestView),
  }),

  createApiKey: resourceCall({
    service: 'auth',
    method: 'POST',
    path: '/v4/partners/{partnerId}/keys',
    status: 201,
    access: 'member',
    summary: 'Make an API key. This reply is the only time that it is shown',
    input: ofPartner.extend({
      label: field.name,
      test: test.describe('A test key goes through every step, and alerts nobody'),
      quota: field.wholeNumber(1, API_KEY_QUOTA.max).default(API_KEY_QUOTA.default),
    }),
    output: apiKey.extend({ key: text }),
    problems: ['LIMIT_REACHED'],
  }),
  listApiKeys: resourceCall({
    service: 'auth',
    method: 'GET',
    path: '/v4/partners/{partnerId}/keys',
    access: 'member',
    summary: "List the partner's API keys",
    input: ofPartner.extend(field.paging),
    output: value.pageOf(apiKey),
  }),
  revokeApiKey: resourceCall({
    service: 'auth',
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/keys/{id}',
    access: 'member',
    summary: 'Revoke an API key at once',
    input: ofPartner.extend({ id: field.id }),
    output: value.nothing,
  }),

  createWebhook: resourceCall({
    service: 'notify',
    method: 'POST',
    path: '/v4/partners/{partnerId}/webhooks',
    status: 201,
    access: 'member',
    summary: 'Have pledges and endings posted to an address. The secret is shown only here',
    input: ofPartner.extend({
      url: field.line(MAX_LENGTH.address),
      test: test.describe("Hears of test keys' requests, instead of real ones"),
      centre: field.yesNo
        .default(true)
        .describe("Also hears of others' requests at the partner's centre"),
    }),
    output: webhook.extend({ secret: text }),
    problems: ['LIMIT_REACHED'],
  }),
  listWebhooks: resourceCall({
    service: 'notify',
    method: 'GET',
    path: '/v4/partners/{partnerId}/webhooks',
    access: 'member',
    summary: "List the partner's webhooks, each with how its last delivery went",
    input: ofPartner.extend(field.paging),
    output: value.pageOf(webhook),
  }),
  removeWebhook: resourceCall({
    service: 'notify',
    method: 'DELETE',
    path: '/v4/partners/{partnerId}/webhooks/{id}',
    access: 'member',
    summary: 'Remove a webhook, and drop what waits to be sent to it',
    input: ofPartner.extend({ id: field.id }),
    output: value.nothing,
  }),
};
