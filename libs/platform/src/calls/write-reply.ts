import { INVALID_INPUT_MESSAGE, type Call, type MessageCall } from '@veersetu/contracts/call';
import type { ProblemBody } from '@veersetu/contracts/problems';
import { z } from 'zod';
import type { Problem } from './problem.js';

const bodySchemas = new WeakMap<z.ZodRawShape, z.ZodObject>();

/** A reply passes through its schema, so a field that the contract does not name cannot leak. */
export function writeReply(call: Call, result: unknown): unknown {
  if (call.style !== 'message') return call.output?.parse(result);

  const { code } = result as { code: string };
  const outcome = call.outcomes[code];
  if (!outcome) throw new Error(`${call.path} has no outcome ${code}.`);
  const { message, body } = outcome;
  if (!body) return { message, code };

  const schema = bodySchemas.get(body) ?? z.object(body);
  bodySchemas.set(body, schema);
  return { message, code, ...schema.parse(result) };
}

/** A message call answers a bad field like any other outcome. */
export function writeBadFields(call: MessageCall, { body }: Problem): ProblemBody<string> {
  const named = Object.entries(call.badField ?? {}).find(([field]) => body.fields?.[field]);
  const code = named?.[1] ?? body.code;
  return { ...body, code, message: call.outcomes[code]?.message ?? INVALID_INPUT_MESSAGE };
}
