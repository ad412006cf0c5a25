import type { PublicCall } from '@veersetu/contracts/call';
import type { Fields } from '@veersetu/testing/client';
import type { z } from 'zod';

const fieldsOf = (call: PublicCall) => Object.entries<z.ZodType>(call.input.shape);

/** The fields of a call that take any text. */
export const textFieldsOf = (call: PublicCall) =>
  fieldsOf(call)
    .filter(([, schema]) => schema.safeParse('any <text>').data === 'any <text>')
    .map(([name]) => name);

/**
 * The fields that a call must judge in its JSON. Left out are the session, and those that are
 * declared with a fallback for any bad value, such as `dip`.
 */
export function bodyFieldsOf(call: PublicCall) {
  if (call.method === 'GET') return [];
  const hasSession = call.style === 'message' && call.access !== 'anyone';
  const session = hasSession && (call.sessionField ?? 'cookie');
  return fieldsOf(call)
    .filter(([, schema]) => schema.def.type !== 'catch')
    .map(([name]) => name)
    .filter(
      (name) => name !== session && !call.headers?.[name] && !call.path.includes(`{${name}}`),
    );
}

/** A choice's own examples, wherever `optional` or `default` has wrapped it. */
const examplesOf = (schema: z.ZodType): unknown[] =>
  (schema.meta()?.examples as unknown[] | undefined) ??
  ('innerType' in schema.def ? examplesOf(schema.def.innerType as z.ZodType) : []);

/**
 * Fills a call in from its schema alone: a field has its value in `known`, or `text` if it takes any
 * text, or else if it is required the first of `samples` that it accepts.
 */
export function inputFor(
  call: PublicCall,
  text: string,
  known: Fields,
  samples: unknown[],
): Fields {
  const takesText = textFieldsOf(call);
  return Object.fromEntries(
    fieldsOf(call).map(([name, schema]) => {
      if (name in known) return [name, known[name]];
      if (takesText.includes(name)) return [name, text];
      const candidates = [undefined, ...examplesOf(schema), ...samples];
      return [name, candidates.find((it) => schema.safeParse(it).success)];
    }),
  );
}
