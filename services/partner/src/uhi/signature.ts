import { type KeyObject, hash, sign, verify } from 'node:crypto';
import { SECOND } from '@veersetu/domain/time/durations';
import { z } from 'zod';
import { jsonOf } from './json-of.js';

const VALID_FOR_SECONDS = 10;
/** How far the signer's clock may run ahead of ours. */
const CLOCK_SKEW_SECONDS = 30;

const seconds = z.coerce.string().regex(/^\d+$/);
const header = jsonOf(z.object({ created: seconds, expires: seconds, signature: z.string() }));

export interface Subscriber {
  subscriberId: string;
  keyId: string;
  privateKey: KeyObject;
}

const blake = (data: string | Buffer): string => hash('blake2b512', data, 'base64');
const digestOf = (body: string | Buffer): string => `BLAKE-512=${blake(body)}`;

/** The authority's guide leaves out the outer hash, but its gateway takes it. */
const signedBytes = (created: string, expires: string, body: string | Buffer): Buffer =>
  Buffer.from(blake(`(created): ${created} (expires): ${expires} digest: ${digestOf(body)}`));

export function signedHeaders(
  body: string,
  { subscriberId, keyId, privateKey }: Subscriber,
  now: Date,
): { authorization: string; digest: string } {
  const second = Math.floor(now.getTime() / SECOND);
  const [created, expires] = [String(second), String(second + VALID_FOR_SECONDS)];
  const authorization = JSON.stringify({
    headers: '(created) (expires) digest',
    created,
    expires,
    keyId: `${subscriberId}|${keyId}|ed25519`,
    algorithm: 'ed25519',
    signature: sign(null, signedBytes(created, expires, body), privateKey).toString('base64'),
  });
  return { authorization, digest: digestOf(body) };
}

/** Whether the holder of this key signed these very bytes, and the signature has not expired. */
export function isSignedBy(
  publicKey: KeyObject,
  authorization: string,
  body: string | Buffer,
  now: Date,
): boolean {
  const { data } = header.safeParse(authorization);
  if (!data) return false;
  const { created, expires, signature } = data;
  const second = Math.floor(now.getTime() / SECOND);
  if (Number(created) > second + CLOCK_SKEW_SECONDS || Number(expires) < second) return false;
  const signed = signedBytes(created, expires, body);
  return verify(null, signed, publicKey, Buffer.from(signature, 'base64'));
}
