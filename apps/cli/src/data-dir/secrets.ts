import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readNote, writeNote } from '@veersetu/supervisor/notes';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';

const SECRETS = ['SERVICE_SECRET', 'ENCRYPTION_KEYS'];
const SECRET_BYTES = 32;

const fileIn = (folder: string): string => join(folder, 'secrets.json');

export async function readSecrets(folder: string): Promise<Env> {
  return (await readNote<Env>(fileIn(folder))) ?? {};
}

export const saveSecrets = (folder: string, secrets: Env): Promise<void> =>
  writeNote(fileIn(folder), secrets);

/** The folder's secrets. Those that neither it nor the settings have are made and saved. */
export async function ensureSecrets(folder: string, env: Env): Promise<Env> {
  const saved = await readSecrets(folder);
  const missing = SECRETS.filter((name) => !env[name] && !saved[name]);
  if (missing.length === 0) return saved;
  if (missing.includes('ENCRYPTION_KEYS') && existsSync(join(folder, 'mongo'))) {
    throw new StartupError(
      `${folder} has data but not the key that encrypts it. Restore ${fileIn(folder)}, or set ENCRYPTION_KEYS.`,
    );
  }
  const made = missing.map((name) => [name, randomBytes(SECRET_BYTES).toString('base64')] as const);
  const secrets = { ...saved, ...Object.fromEntries(made) };
  await saveSecrets(folder, secrets);
  return secrets;
}
