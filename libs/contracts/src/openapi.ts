import { z } from 'zod';
import { INVALID_INPUT_MESSAGE, type MessageCall, type PublicCall } from './call.js';
import { calls, publicCalls } from './calls.js';
import { webhookMessage } from './calls/integrators.js';
import { PROBLEMS, type ProblemCode } from './problems.js';
import { REASONS } from './reasons.js';
import { TABLE_FAULTS } from './table-faults.js';
import { columnLayout } from './tables.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const jsonSchemaOf = (schema: z.ZodType, io: 'input' | 'output'): JsonSchema => {
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    io,
    // Replies may gain fields in any release.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return rest;
};
const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });

const fieldErrors = {
  fields: z.record(z.string(), z.string()).optional().describe('Why each bad field was refused'),
  fieldCodes: z.record(z.string(), z.enum(Object.keys(REASONS))).optional(),
  ranges: z.record(z.string(), z.object({ min: z.number(), max: z.number() })).optional(),
  choices: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('What each refused field allows'),
  columns: z.array(columnLayout).optional(),
  tableFault: z
    .object({
      kind: z.enum(Object.keys(TABLE_FAULTS)),
      values: z.record(z.string(), z.union([z.string(), z.number()])),
    })
    .optional(),
};

const problem = z.object({
  code: z.string(),
  message: z.string(),
  ...fieldErrors,
  notYetKnown: z
    .object({ safeToRepeat: z.boolean() })
    .optional()
    .describe('With UNAVAILABLE: the call may have been carried out, or may yet be'),
  unknownRoute: z.boolean().optional().describe('With NOT_FOUND: this release has no such call'),
});

const needsSession = ({ access }: PublicCall): boolean =>
  access !== 'anyone' && access !== 'anyoneOrMember';

const pathParameters = ({ path }: PublicCall): string[] =>
  Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name ?? '');

function problemsOf(call: PublicCall): ProblemCode[] {
  const codes: ProblemCode[] = ['MALFORMED', 'TOO_LARGE', 'TOO_FAST', 'UNAVAILABLE'];
  if (call.style === 'resource') codes.push('INVALID_INPUT', 'NOT_FOUND');
  if (call.access !== 'anyone') codes.push('UNAUTHENTICATED', 'FORBIDDEN');
  return [...new Set([...codes, ...(call.problems ?? [])])];
}

function outcomesOf({ outcomes }: MessageCall): z.ZodType {
  const all: MessageCall['outcomes'] = {
    ...outcomes,
    INVALID_INPUT: { message: INVALID_INPUT_MESSAGE },
  };
  return z.union(
    Object.entries(all).map(([code, { message, body }]) =>
      z.object({ code: z.literal(code), message: z.literal(message), ...fieldErrors, ...body }),
    ),
  );
}

function responsesOf(call: PublicCall): object {
  const output = call.style === 'message' ? outcomesOf(call) : call.output;
  const success = {
    description: call.style === 'message' ? 'The outcome, named by `code`' : 'Done',
    content: {
      ...(output && json(jsonSchemaOf(output, 'output'))),
      ...Object.fromEntries((call.download ?? []).map((type) => [type, {}])),
    },
  };
  const refusals = [...Map.groupBy(problemsOf(call), (code) => PROBLEMS[code].status)].map(
    ([status, codes]): [number, object] => {
      const body = { $ref: '#/components/schemas/Problem', properties: { code: { enum: codes } } };
      const description = codes.map((code) => `${code}: ${PROBLEMS[code].message}`).join('\n\n');
      return [status, { description, content: json(body) }];
    },
  );
  const status = (call.style === 'resource' && call.status) || 200;
  return { [status]: success, ...Object.fromEntries(refusals) };
}

function requestBodyOf(call: PublicCall, fields: z.ZodObject): object | undefined {
  const hasSessionField = call.style === 'message' && call.access !== 'anyone';
  const session = z
    .string()
    .optional()
    .describe('The session, unless it is sent as a bearer token');
  const body = hasSessionField
    ? fields.extend({ [call.sessionField ?? 'cookie']: session })
    : fields;
  if (Object.keys(body.shape).length === 0) return undefined;

  const { upload } = call;
  const plain = json(jsonSchemaOf(body, 'input'));
  if (!upload) return { required: true, content: plain };
  const form = body.extend({ [upload.field]: upload.required ? z.file() : z.file().optional() });
  const multipart = { 'multipart/form-data': { schema: jsonSchemaOf(form, 'input') } };
  return { required: true, content: { ...multipart, ...(!upload.required && plain) } };
}

function operationOf(name: string, call: PublicCall): object {
  const inPath = pathParameters(call);
  const headers = (call.style === 'resource' && call.headers) || {};
  const placeOf = (field: string): 'path' | 'header' | 'query' | 'body' => {
    if (field in headers) return 'header';
    if (inPath.includes(field)) return 'path';
    return call.method === 'GET' ? 'query' : 'body';
  };
  const fields = Object.entries<z.ZodType>(call.input.shape);
  const inBody = z.object(Object.fromEntries(fields.filter(([it]) => placeOf(it) === 'body')));
  return {
    operationId: name,
    summary: call.summary,
    description: `Who may call: \`${call.access}\`.`,
    tags: [call.service],
    security: needsSession(call) ? [{ bearer: [] }] : [],
    parameters: fields
      .filter(([field]) => placeOf(field) !== 'body')
      .map(([field, schema]) => ({
        name: headers[field] ?? field,
        in: placeOf(field),
        required: !schema.safeParse(undefined).success,
        schema: jsonSchemaOf(schema, 'input'),
      })),
    requestBody: requestBodyOf(call, inBody),
    responses: responsesOf(call),
  };
}

const healthCheck = (summary: string): object => ({
  get: {
    summary,
    tags: ['health'],
    responses: {
      200: { description: 'Yes' },
      503: { description: 'No; the message names what is down' },
    },
  },
});
const HEALTH_CHECKS = {
  '/health/live': healthCheck('Say whether the gateway is running'),
  '/health/ready': healthCheck('Say whether the whole system can serve'),
};

const takesKeys = ({ access }: PublicCall): boolean => access === 'memberOrKey' || access === 'key';

/** `partners` holds only what an API key can call, for generating a client. */
export function openApiDocument(serverUrl: string, audience: 'all' | 'partners' = 'all'): object {
  const isWhole = audience === 'all';
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of publicCalls.filter(
    ([, it]) => isWhole || takesKeys(it) || it === calls.findStock,
  )) {
    (paths[call.path] ??= {})[call.method.toLowerCase()] = operationOf(name, call);
  }
  return {
    openapi: '3.1.0',
    info: { title: isWhole ? 'VeerSetu' : 'VeerSetu for partners', version: '4' },
    servers: [{ url: serverUrl }],
    paths: { ...paths, ...(isWhole && HEALTH_CHECKS) },
    webhooks: {
      message: {
        post: {
          summary:
            'A request at the centre, a pledge or an ending, signed by the Standard Webhooks scheme',
          requestBody: { content: json(jsonSchemaOf(webhookMessage, 'output')) },
          responses: { '2XX': { description: 'Received. Anything else is tried again' } },
        },
      },
    },
    components: {
      schemas: { Problem: jsonSchemaOf(problem, 'output') },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: 'A session or an API key' },
      },
    },
  };
}
