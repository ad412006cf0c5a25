import type { IncomingMessage } from 'node:http';
import type { PublicCall } from '@veersetu/contracts/call';
import { MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { Problem } from '@veersetu/platform/calls/problem';
import type { WireBody } from '@veersetu/platform/calls/wire';
import type { FastifyRequest } from 'fastify';

const KILOBYTE = 1024;
const LIMITS = { fileSize: MAX_UPLOAD_BYTES, files: 1, fields: 50, fieldSize: 16 * KILOBYTE };

const ONE_FILE = `Send one file of at most ${MAX_UPLOAD_BYTES / KILOBYTE ** 2} MB.`;
const NO_FILE = `This call takes no file, and at most ${MAX_BODY_BYTES / KILOBYTE} KB.`;

const tooLarge = (message: string): Problem => new Problem('TOO_LARGE', { message });

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { code, statusCode } = error as { code?: string; statusCode?: number };
  if (code === 'FST_FIELDS_LIMIT') return tooLarge(`A form has at most ${LIMITS.fields} fields.`);
  if (statusCode === 413) return tooLarge(ONE_FILE);
  return new Problem('MALFORMED', { message: 'The form is damaged or incomplete.' });
}

async function readParts(request: FastifyRequest, { upload }: PublicCall): Promise<WireBody> {
  const fields = new Map<string, unknown>();
  let file: Buffer | undefined;
  for await (const part of request.parts({ limits: LIMITS })) {
    if (part.type === 'field') {
      if (part.valueTruncated) {
        throw tooLarge(`A field of a form has at most ${LIMITS.fieldSize / KILOBYTE} KB.`);
      }
      const earlier = fields.get(part.fieldname);
      fields.set(part.fieldname, earlier === undefined ? part.value : [earlier, part.value].flat());
      continue;
    }
    const bytes = await part.toBuffer();
    // A browser sends a nameless, empty file for an input that was left alone.
    const isChosen = bytes.length > 0 || Boolean(part.filename);
    if (isChosen && part.fieldname === upload?.field) file = bytes;
  }
  return { input: Object.fromEntries(fields), file };
}

/** The parser reports a part that is too large only at its end, which a sender can put off for ever. */
function overflowOf(body: IncomingMessage, maxBytes: number, message: string): Promise<never> {
  return new Promise((_, reject) => {
    let left = maxBytes;
    body.on('data', ({ length }: Buffer) => {
      if (left >= 0 && (left -= length) < 0) reject(tooLarge(message));
    });
  });
}

/** The session may come after the file, so the file is held, up to its limit, until the form ends. */
export async function readMultipart(request: FastifyRequest, call: PublicCall): Promise<WireBody> {
  const maxBytes = MAX_BODY_BYTES + (call.upload ? MAX_UPLOAD_BYTES : 0);
  const message = call.upload ? ONE_FILE : NO_FILE;
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(message);
  try {
    return await Promise.race([
      readParts(request, call),
      overflowOf(request.raw, maxBytes, message),
    ]);
  } catch (error) {
    throw asProblem(error);
  }
}
