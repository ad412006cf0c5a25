import formBodies from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { PublicCall } from '@veersetu/contracts/call';
import { MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { Problem } from '@veersetu/platform/calls/problem';
import type { WireBody } from '@veersetu/platform/calls/wire';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const MAX_DEPTH = 8;
const MAX_FIELDS = 50;
const MAX_FILES = 1;
const MAX_FIELD_BYTES = 16 * 1024;
const TOO_LARGE = `Send one file of at most ${MAX_UPLOAD_BYTES / 1024 ** 2} MB.`;

export async function acceptBodies(fastify: FastifyInstance): Promise<void> {
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  // Many clients send the JSON header on every call, with or without a body.
  fastify.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body ? void parseJson(request, body, done) : done(null, undefined)),
  );
  await fastify.register(formBodies);
  await fastify.register(multipart, {
    limits: {
      fileSize: MAX_UPLOAD_BYTES,
      files: MAX_FILES,
      fields: MAX_FIELDS,
      fieldSize: MAX_FIELD_BYTES,
    },
  });
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

function readPlain(body: unknown = {}): WireBody {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Problem('MALFORMED', { message: 'The body must be a JSON object.' });
  }
  return { input: { ...body } };
}

/** The session may come after the file, so the file is held, up to its limit, until the form ends. */
async function readMultipart(request: FastifyRequest, { upload }: PublicCall): Promise<WireBody> {
  if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES + MAX_BODY_BYTES) {
    throw new Problem('TOO_LARGE', { message: TOO_LARGE });
  }
  const fields = new Map<string, unknown>();
  let file: string | undefined;
  try {
    for await (const part of request.parts()) {
      if (part.type === 'field') {
        const earlier = fields.get(part.fieldname);
        fields.set(part.fieldname, earlier === undefined ? part.value : [earlier, part.value]);
        continue;
      }
      const bytes = await part.toBuffer();
      // A browser sends a nameless, empty file for an input that was left alone.
      const isChosen = bytes.length > 0 || Boolean(part.filename);
      if (isChosen && part.fieldname === upload?.field) file = bytes.toString('base64');
    }
  } catch (error) {
    // What is still on its way is thrown away, so that the client gets to read the reply.
    request.raw.unpipe().resume();
    throw (error as { statusCode?: number }).statusCode === 413
      ? new Problem('TOO_LARGE', { message: TOO_LARGE })
      : new Problem('MALFORMED', { message: 'The form is damaged or incomplete.' });
  }
  return { input: Object.fromEntries(fields), file };
}

/** Gathers the query, the body, the headers and the path's parameters into one input. */
export async function readBody(request: FastifyRequest, call: PublicCall): Promise<WireBody> {
  const { input, file } = request.isMultipart()
    ? await readMultipart(request, call)
    : readPlain(request.body);
  if (isDeeperThan(MAX_DEPTH, input)) {
    throw new Problem('MALFORMED', { message: `The body nests more than ${MAX_DEPTH} deep.` });
  }
  const query = call.method === 'GET' ? (request.query as object) : {};
  const headers = Object.entries((call.style === 'resource' && call.headers) || {}).map(
    ([field, header]) => [field, request.headers[header.toLowerCase()]] as const,
  );
  const given = {
    ...query,
    ...input,
    ...Object.fromEntries(headers),
    ...(request.params as object),
  };
  return { input: given, file };
}
