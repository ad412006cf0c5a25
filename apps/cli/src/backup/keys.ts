import { hashOf } from '@veersetu/platform/crypto/tokens';
import type { Env } from '@veersetu/platform/programs/find-program';
import { commaSeparated } from '@veersetu/platform/settings/settings';

/** Tells keys apart, and gives none of them away. */
export const keyFingerprints = ({ ENCRYPTION_KEYS = '' }: Env): string[] =>
  commaSeparated
    .parse(ENCRYPTION_KEYS)
    .map((key) => hashOf(Buffer.from(key, 'base64').toString('hex')));
