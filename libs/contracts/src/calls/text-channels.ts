import { z } from 'zod';
import { internalCall, resourceCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

export const PAID_CHANNELS = ['sms', 'whatsapp'] as const;
export type PaidChannel = (typeof PAID_CHANNELS)[number];

/** `awaited`: news that someone is waiting for. `bulk`: invitations and the like, which can wait. */
export const SPENDING_PURPOSES = ['code', 'alert', 'awaited', 'bulk'] as const;
export type SpendingPurpose = (typeof SPENDING_PURPOSES)[number];

/** The channels that go through a provider of the operator's. */
export const PROVIDED_CHANNELS = ['mail', ...PAID_CHANNELS] as const;
export type ProvidedChannel = (typeof PROVIDED_CHANNELS)[number];

/** What keeps such a channel from sending, that its operator can mend. */
export const CHANNEL_PROBLEMS = [
  'unreachable',
  'account',
  'template',
  'refused',
  'budget',
] as const;
export type ChannelProblem = (typeof CHANNEL_PROBLEMS)[number];

const MAX_SECRET_LENGTH = 256;

const rupees = z.number().describe('In rupees');

const spending = z.object({
  /** Every figure but `spentToday` covers this many days, up to today. */
  days: value.count,
  channels: z.array(
    z.object({
      channel: z.enum(PAID_CHANNELS),
      dailyBudget: rupees.nullable(),
      spentToday: rupees,
      spent: rupees,
      messages: value.count,
      byPurpose: z.record(z.enum(SPENDING_PURPOSES), rupees),
    }),
  ),
  spent: rupees,
  unitsDonated: value.count.describe('For requests. Donations at camps are left out'),
  costPerUnit: rupees.nullable(),
  /** Those of the last 24 hours, newest first. */
  problems: z.array(
    z.object({
      channel: z.enum(PROVIDED_CHANNELS),
      problem: z.enum(CHANNEL_PROBLEMS),
      lastAt: value.time,
    }),
  ),
});
export type SpendingView = z.output<typeof spending>;

export const textChannelCalls = {
  getSpending: resourceCall({
    service: 'notify',
    access: 'admin',
    method: 'GET',
    path: '/v4/admin/spending',
    summary: 'Read what SMS and WhatsApp have cost, in all and for each donated unit',
    input: value.nothing,
    output: spending,
  }),
  reportSms: resourceCall({
    service: 'notify',
    access: 'anyone',
    method: 'POST',
    path: '/v4/sms/reports',
    summary: "For the SMS provider: report what became of a message, in MSG91's format",
    headers: { secret: 'X-Report-Secret' },
    input: z.object({
      secret: field.line(MAX_SECRET_LENGTH).optional().describe('SMS_REPORT_SECRET'),
      requestId: field.id.describe('The id with which the provider accepted it'),
      status: field.id.describe(
        '1 is delivered. 2, 9, 16, 17 and 25 are failures. Any other is ignored',
      ),
    }),
    output: value.nothing,
    problems: ['FORBIDDEN'],
  }),
  verifyWhatsAppWebhook: internalCall({
    service: 'notify',
    summary: "Check the token of Meta's handshake",
    input: z.object({ token: z.string() }),
    output: value.nothing,
  }),
  receiveWhatsAppWebhook: internalCall({
    service: 'notify',
    summary: 'Check the signature of a batch from Meta, and act on its messages and statuses',
    timeLimit: 'usual',
    input: z.object({
      /** The bytes as they came, in base64, since the signature covers them. */
      body: z.string(),
      signature: z.string(),
      helpline: z.string().optional(),
    }),
    output: value.nothing,
  }),
};
