import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { StartupError } from '@veersetu/platform/settings/settings-from';

/** npm moves to the project's root, and says in INIT_CWD where the command was typed. */
export const typedPath = (file: string): string => resolve(process.env.INIT_CWD ?? '', file);

/** A file to import, in base64. */
export async function readTableFile(file: string): Promise<string> {
  const bytes = await readFile(typedPath(file)).catch((error: unknown) => {
    throw new StartupError(`${file} cannot be read: ${(error as Error).message}`);
  });
  if (bytes.length === 0) throw new StartupError(`${file} is empty.`);
  if (bytes.length > MAX_UPLOAD_BYTES) {
    throw new StartupError(`${file} is larger than ${MAX_UPLOAD_BYTES / 1024 ** 2} MB.`);
  }
  return bytes.toString('base64');
}
