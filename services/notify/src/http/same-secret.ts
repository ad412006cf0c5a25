import { timingSafeEqual } from 'node:crypto';
import { hashOf } from '@veersetu/platform/crypto/tokens';

/** Compares hashes, so that neither the secret nor its length shows in the time taken. */
export const isSameSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(secret)));
