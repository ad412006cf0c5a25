import { hash, verify } from '@node-rs/argon2';
import { newToken } from '@veersetu/platform/crypto/tokens';

/** Keyboards compose Indian letters in different ways, and each must give the same password. */
const normalized = (password: string): string => password.normalize('NFKC');

/** Argon2id with the library's defaults: 19 MiB, two passes. */
export const hashPassword = (password: string): Promise<string> => hash(normalized(password));

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not tell which accounts exist. */
export async function isPassword(password: string, stored?: string | null): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hashPassword(newToken()))), normalized(password));
}
