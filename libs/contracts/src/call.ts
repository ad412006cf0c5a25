import type { Role } from '@veersetu/domain/accounts/person';
import { MINUTE, SECOND } from '@veersetu/domain/time/durations';
import type { z } from 'zod';
import type { ProblemCode } from './problems.js';

export const SERVICE_NAMES = [
  'auth',
  'veer',
  'request',
  'partner',
  'certificate',
  'notify',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];
export type AppName = ServiceName | 'gateway';

/** An app calls only those before it here, unless a row's `alsoCalledBy` says otherwise. */
export const CALL_ORDER: readonly AppName[] = [
  'auth',
  'veer',
  'partner',
  'request',
  'certificate',
  'notify',
  'gateway',
];

/** How long a caller waits. The calls that a handler makes share what is left of its own limit. */
export const TIME_LIMITS = {
  /** Asking for blood, and answering. With the gateway's own work, that stays within 5 s. */
  urgent: 4 * SECOND,
  lookUp: 10 * SECOND,
  usual: 30 * SECOND,
  /** Storing the longest list that an import takes needs most of a minute on a small server. */
  bulk: 5 * MINUTE,
} as const;

/**
 * Who may call.
 * - `anyone`: no session is looked at.
 * - `anyoneOrMember`: a session is optional, and names the caller when it is valid.
 * - `member`, `admin`: a session.
 * - `memberOrKey`: a session or a partner's API key.
 * - `key`: a partner's API key.
 * - `service`: other services only. The gateway has no route for it.
 */
export type Access =
  'anyone' | 'anyoneOrMember' | 'member' | 'memberOrKey' | 'key' | 'admin' | 'service';

/** The caller, as the gateway established it. */
export interface Actor {
  uid: string;
  role: Role;
  /** The id of the session or the API key that was shown. */
  credentialId: string;
  /** Present when the credential is a partner's API key. `uid` is then the partner's owner. */
  key?: { partnerId: string; test: boolean; quota: number };
  /** Such a session opens only the calls that are marked `whileSuspended`. */
  suspended?: boolean;
}

export interface Upload {
  field: string;
  /** A `table` is any file: its reader says what is wrong with it. */
  kind: 'document' | 'photo' | 'table';
  required: boolean;
}

export interface Outcome {
  message: string;
  body?: z.ZodRawShape;
}

interface Common {
  service: AppName;
  access: Access;
  /** A suspended member may make it too. */
  whileSuspended?: boolean;
  summary: string;
  /** By default `lookUp` for a call between services, and `usual` for a public one. */
  timeLimit?: keyof typeof TIME_LIMITS;
  /** A repeat changes nothing more. So it is for any call that is sent with an `idempotencyKey`. */
  repeatable?: boolean;
  /** Services that make this call against the direction of CALL_ORDER. */
  alsoCalledBy?: readonly ServiceName[];
  /** Path parameters, query and body, as one object. */
  input: z.ZodObject;
  upload?: Upload;
  /** Refusals beyond those that any call can give. */
  problems?: readonly ProblemCode[];
  /** The media types of the file that a successful call answers with. */
  download?: readonly string[];
}

/** A POST that carries its session in the body and answers each named outcome with HTTP 200. */
export interface MessageCall extends Common {
  style: 'message';
  method: 'POST';
  path: string;
  sessionField?: 'cookie' | 'userCookie';
  outcomes: Record<string, Outcome>;
  /** The outcome that answers a bad value in a given field, where it is not INVALID_INPUT. */
  badField?: Record<string, string>;
}

/** A call with a bearer credential and ordinary status codes. */
export interface ResourceCall extends Common {
  style: 'resource';
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Parameters are written `{name}`. */
  path: string;
  /** Fields of the input that travel as HTTP headers, with those headers' names. */
  headers?: Record<string, string>;
  status?: 201 | 202;
  output?: z.ZodType;
}

export interface InternalCall extends Common {
  style: 'internal';
  access: 'service';
  output?: z.ZodType;
}

export type PublicCall = MessageCall | ResourceCall;
export type Call = PublicCall | InternalCall;

export const timeLimitOf = ({ timeLimit, style }: Call): number =>
  TIME_LIMITS[timeLimit ?? (style === 'internal' ? 'lookUp' : 'usual')];

/** What every message call answers to a bad field, unless it names a closer outcome. */
export const INVALID_INPUT_MESSAGE = 'Invaild input data.';
export const INVALID_FILE = { message: 'Invaild File Format' } as const;

export const messageCall = <const C extends Omit<MessageCall, 'style' | 'method'>>(
  call: C,
): C & Pick<MessageCall, 'style' | 'method'> => ({ ...call, style: 'message', method: 'POST' });

export const resourceCall = <const C extends Omit<ResourceCall, 'style'>>(
  call: C,
): C & Pick<ResourceCall, 'style'> => ({ ...call, style: 'resource' });

export const internalCall = <const C extends Omit<InternalCall, 'style' | 'access'>>(
  call: C,
): C & Pick<InternalCall, 'style' | 'access'> => ({
  ...call,
  style: 'internal',
  access: 'service',
});
