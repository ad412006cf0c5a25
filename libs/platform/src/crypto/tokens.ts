import { createHash, randomBytes } from 'node:crypto';
import { MIN_TOKEN_LENGTH } from '@veersetu/domain/accounts/limits';

const ID_BYTES = 16;

/** Unguessable, and all letters and digits, so that no mail client cuts a link short. */
export const newId = (): string => randomBytes(ID_BYTES).toString('hex');
export const newToken = (): string => randomBytes(MIN_TOKEN_LENGTH / 2).toString('hex');

/** Tokens are stored by their hash alone. They are random, so the hash needs no salt. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');
