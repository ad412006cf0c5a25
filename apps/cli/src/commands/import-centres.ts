import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { withRunningSystem } from '../system/connect.js';

export interface ImportOptions {
  date?: string;
  skipBadRows?: boolean;
}

async function read(file: string): Promise<Buffer> {
  // npm moves to the project's root, and says in INIT_CWD where the command was typed.
  const bytes = await readFile(resolve(process.env.INIT_CWD ?? '', file)).catch(
    (error: unknown) => {
      throw new StartupError(`${file} cannot be read: ${(error as Error).message}`);
    },
  );
  if (bytes.length === 0) throw new StartupError(`${file} is empty.`);
  if (bytes.length > MAX_UPLOAD_BYTES) {
    throw new StartupError(`${file} is larger than ${MAX_UPLOAD_BYTES / 1024 ** 2} MB.`);
  }
  return bytes;
}

export async function importCentres(file: string, options: ImportOptions): Promise<void> {
  const table = (await read(file)).toString('base64');
  await withRunningSystem(async (peers) => {
    const { loaded, date, badRows, ignored } = await peers.call('importCentres', {
      table,
      ...options,
    });
    for (const { where, cause } of badRows) console.error(`${where}: ${cause}`);
    if (ignored.length > 0) console.error(`Not read: ${ignored.join(', ')}.`);
    if (loaded === 0) {
      const advice = options.skipBadRows ? '' : ', or pass --skip-bad-rows to load the others';
      throw new StartupError(`Nothing was changed. Mend these rows${advice}.`);
    }
    console.log(`The list now has ${loaded} blood centres, dated ${date}.`);
  });
}
