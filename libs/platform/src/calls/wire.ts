import { Readable } from 'node:stream';
import type { Actor, Call } from '@veersetu/contracts/call';
import type { CallName } from '@veersetu/contracts/calls';
import { MINUTE } from '@veersetu/domain/time/durations';
import type { Signer } from '../crypto/signer.js';
import { Problem } from './problem.js';

/** Behind the gateway every call has one form: a POST of this body to `routeOf(name)`. */
export interface WireBody {
  input: Record<string, unknown>;
  file?: Buffer;
}

/** A call with a file is the file's own bytes after a line of JSON, since base64 costs five copies. */
export const WITH_FILE = 'application/vnd.veersetu.call';

export function encodeBody({ input, file }: WireBody): {
  headers: Record<string, string>;
  body: string | Readable;
} {
  const json = JSON.stringify({ input });
  if (!file) return { headers: { 'content-type': 'application/json' }, body: json };
  const line = Buffer.from(`${json}\n`);
  return {
    headers: { 'content-type': WITH_FILE, 'content-length': String(line.length + file.length) },
    body: Readable.from([line, file]),
  };
}

export function decodeWithFile(body: Buffer): WireBody {
  const end = body.indexOf('\n');
  const { input } = JSON.parse(body.toString('utf8', 0, end)) as WireBody;
  return { input, file: body.subarray(end + 1) };
}

export const routeOf = (name: CallName): string => `/calls/${name}`;
export const CALLER_HEADER = 'x-veersetu-caller';

/** Where a public call came from, as keyed hashes: no service learns an address. */
export interface Origin {
  network: string;
  device?: string;
}

/** Calls that do not come through the gateway. */
export const INSIDE: Origin = { network: 'inside' };

/** Who is calling, vouched for by the holder of SERVICE_SECRET, for one kind of call. */
export interface Caller {
  call: CallName;
  actor: Actor | null;
  origin?: Origin;
  traceId: string;
  /** How long the caller will wait, in milliseconds. A span, since two machines' clocks differ. */
  waitMs: number;
}

const CALLER_LIFETIME = 5 * MINUTE;

export const signCaller = (signer: Signer, caller: Caller): string =>
  signer.sign('call', JSON.stringify({ ...caller, expires: Date.now() + CALLER_LIFETIME }));

export function verifyCaller(signer: Signer, name: CallName, header: unknown): Caller {
  const signed = typeof header === 'string' ? signer.verify('call', header) : undefined;
  const caller = signed ? (JSON.parse(signed) as Caller & { expires: number }) : undefined;
  if (caller?.call !== name || caller.expires < Date.now()) throw new Problem('UNKNOWN_CALLER');
  return caller;
}

/** The gateway checks this, and the service checks it again. */
export function checkAccess({ access, whileSuspended }: Call, actor: Actor | null): void {
  if (access === 'anyone' || access === 'service') return;
  if (!actor) {
    if (access === 'anyoneOrMember') return;
    throw new Problem('UNAUTHENTICATED');
  }
  if (actor.suspended && !whileSuspended) throw new Problem('ACCOUNT_SUSPENDED');
  const isAllowed = actor.key
    ? access === 'key' || access === 'memberOrKey'
    : access !== 'key' && (access !== 'admin' || actor.role === 'ADMIN');
  if (!isAllowed) throw new Problem('FORBIDDEN');
}
