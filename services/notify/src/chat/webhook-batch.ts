import { Problem } from '@veersetu/platform/calls/problem';
import { z } from 'zod';

const message = z.object({
  id: z.string(),
  from: z
    .string()
    .regex(/^\d{8,15}$/)
    .optional(),
  from_user_id: z.string().optional(),
  /** In seconds. */
  timestamp: z.coerce
    .number()
    .min(0)
    .max(2 ** 32),
  type: z.string().optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ payload: z.string().optional(), text: z.string().optional() }).optional(),
  interactive: z.object({ button_reply: z.object({ id: z.string() }).optional() }).optional(),
});
export type InboundMessage = z.output<typeof message>;

const status = z.object({
  id: z.string(),
  status: z.string(),
  recipient_user_id: z.string().optional(),
  errors: z.array(z.object({ code: z.number() })).optional(),
});
export type MessageStatus = z.output<typeof status>;

/** An item that cannot be read is left out, so that it does not spoil the rest of its batch. */
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((it) => item.safeParse(it).data ?? []));

const change = z.object({
  value: z.object({
    metadata: z.object({ phone_number_id: z.string().optional() }).optional(),
    messages: listOf(message).optional(),
    statuses: listOf(status).optional(),
  }),
});

const batch = z.object({ entry: listOf(z.object({ changes: listOf(change) })) });

/** One Meta app may serve several numbers. What was written to another of them is left out. */
export function readBatch(
  body: Buffer,
  phoneId?: string,
): { messages: InboundMessage[]; statuses: MessageStatus[] } {
  let json: unknown;
  try {
    json = JSON.parse(body.toString());
  } catch {
    throw new Problem('MALFORMED', { message: 'The body is not JSON.' });
  }
  const values = (batch.safeParse(json).data?.entry ?? [])
    .flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => (metadata?.phone_number_id ?? phoneId) === phoneId);
  return {
    messages: values
      .flatMap(({ messages = [] }) => messages)
      .sort((a, b) => a.timestamp - b.timestamp),
    statuses: values.flatMap(({ statuses = [] }) => statuses),
  };
}
