import type { Call } from '@veersetu/contracts/call';
import { withImpliedFields } from '@veersetu/contracts/fields';
import type { ProblemDetails } from '@veersetu/contracts/problems';
import { isReason, type FieldReasons } from '@veersetu/contracts/reasons';
import type { z } from 'zod';
import { inspectUpload, type UploadedFile } from '../files/inspect-upload.js';
import { Problem } from './problem.js';
import type { WireBody } from './wire.js';

const isBlank = (value: unknown): boolean =>
  value === null || (typeof value === 'string' && value.trim() === '');

/** A form sends the fields that were left empty too. They count as not given. */
function withoutBlanks(schema: z.ZodObject, input: WireBody['input']): WireBody['input'] {
  const given = Object.entries<z.ZodType>(schema.shape)
    .filter(([name]) => Object.hasOwn(input, name))
    .filter(([name, field]) => !isBlank(input[name]) || field.safeParse(input[name]).success);
  return Object.fromEntries(given.map(([name]) => [name, input[name]]));
}

export function reasonsOf(error: z.ZodError | undefined): FieldReasons {
  const reasons: FieldReasons = {};
  for (const { path, message } of error?.issues ?? []) {
    reasons[String(path[0])] ??= isReason(message) ? message : 'invalid';
  }
  return reasons;
}

function rangesOf(error: z.ZodError | undefined): ProblemDetails['ranges'] {
  const ranges = (error?.issues ?? []).flatMap((issue) =>
    issue.code === 'custom' && issue.message === 'number' && issue.params
      ? [
          [
            String(issue.path[0]),
            { min: Number(issue.params.min), max: Number(issue.params.max) },
          ] as const,
        ]
      : [],
  );
  return ranges.length > 0 ? Object.fromEntries(ranges) : undefined;
}

function choicesOf(error: z.ZodError | undefined): ProblemDetails['choices'] {
  const choices = (error?.issues ?? []).flatMap((issue) =>
    issue.code === 'custom' && Array.isArray(issue.params?.choices)
      ? [[String(issue.path[0]), issue.params.choices.map(String)] as const]
      : [],
  );
  return choices.length > 0 ? Object.fromEntries(choices) : undefined;
}

/** Reads a call's fields and its upload, and reports every bad one at once. */
export async function readInput(
  { input: schema, upload }: Call,
  body: WireBody,
): Promise<{ input: unknown; file?: UploadedFile }> {
  const { data, error } = schema.safeParse(withoutBlanks(schema, withImpliedFields(body.input)));
  const fields = reasonsOf(error);

  let file: UploadedFile | undefined;
  if (upload && body.file instanceof Buffer) {
    const inspected = await inspectUpload(body.file, upload.kind);
    if (typeof inspected === 'string') fields[upload.field] = inspected;
    else file = inspected;
  } else if (upload?.required) {
    fields[upload.field] = 'required';
  }

  if (Object.keys(fields).length > 0)
    throw new Problem('INVALID_INPUT', {
      fields,
      details: { ranges: rangesOf(error), choices: choicesOf(error) },
    });
  return { input: data, file };
}
