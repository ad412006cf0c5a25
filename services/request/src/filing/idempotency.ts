import type { Actor } from '@veersetu/contracts/call';
import { Signer } from '@veersetu/platform/crypto/signer';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { BloodRequest } from '../requests/request.schema.js';

export type Idempotency = NonNullable<BloodRequest['idempotency']>;

/** An Idempotency-Key is its sender's own: a member's, or a partner's for test or for real use. */
export function idempotencyOf(
  { uid, key }: Actor,
  idempotencyKey: string,
  form: object,
  signer: Signer,
): Idempotency {
  return {
    key: hashOf(JSON.stringify([key?.partnerId ?? uid, key?.test ?? false, idempotencyKey])),
    form: signer.fingerprint(JSON.stringify(form)),
  };
}
