import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { newToken } from '@veersetu/platform/crypto/tokens';
import { SECOND } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import PQueue from 'p-queue';

/** Keyboards compose Indian letters in different ways, and each must give the same password. */
const normalized = (password: string): string => password.normalize('NFKC');

/** Half of the cores, and of Node's four threads, stay free for everything else. */
const hashing = new PQueue({ concurrency: availableParallelism() >= 4 ? 2 : 1 });
/** About three seconds of work. */
const MOST_WAITING = 150;

/** Call this before a try is counted, since one that is turned away here was no guess. */
export function refuseIfHashingIsBusy(): void {
  if (hashing.size >= MOST_WAITING)
    throw new Problem('UNAVAILABLE', {
      message: 'Too many people are signing in. Try again in a moment.',
      retryAfterMs: 5 * SECOND,
    });
}

/** Argon2id with the library's defaults: 19 MiB, two passes. */
export const hashPassword = (password: string): Promise<string> =>
  hashing.add(() => hash(normalized(password)));

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not tell which accounts exist. */
export async function isPassword(password: string, stored?: string | null): Promise<boolean> {
  const against = stored ?? (await (decoy ??= hashPassword(newToken())));
  return hashing.add(() => verify(against, normalized(password)));
}
