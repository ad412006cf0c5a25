import { z } from 'zod';
import { resourceCall } from '../call.js';
import * as value from '../values.js';

const text = z.string().max(1000);

export const bounceCalls = {
  reportBounce: resourceCall({
    service: 'notify',
    method: 'POST',
    path: '/v4/mail/bounces',
    access: 'anyone',
    summary: "For the mail provider: report a bounce or a complaint, in Mailgun's webhook format",
    input: z.object({
      signature: z.object({
        timestamp: z.coerce.string().regex(/^\d{1,12}$/),
        token: text.min(1),
        signature: text.describe('HMAC-SHA256 of timestamp and token with BOUNCE_SECRET, in hex'),
      }),
      'event-data': z.object({
        event: text.describe('`failed` and `complained` count. Any other is ignored'),
        severity: text.optional().describe('Only a `permanent` failure counts'),
        reason: text.optional(),
        'delivery-status': z
          .object({ 'enhanced-code': z.string(), message: z.string(), description: z.string() })
          .partial()
          .optional()
          .catch(undefined)
          .describe('With this or `reason`, an address is suppressed only if they blame it'),
        recipient: text,
        message: z.object({ headers: z.object({ 'message-id': text }).partial() }).optional(),
      }),
    }),
    output: value.nothing,
    problems: ['FORBIDDEN'],
  }),
};
