import { link, readFile, rename, rm, writeFile } from 'node:fs/promises';

const OWNER_ONLY = 0o600;

/** A small JSON file that an earlier run wrote, or undefined if there is none. */
export async function readNote<Note>(path: string): Promise<Note | undefined> {
  try {
    return JSON.parse(await readFile(path, 'utf8')) as Note;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Error(`${path} cannot be read: ${(error as Error).message}`, { cause: error });
  }
}

/** Writes all or nothing, so that a crash leaves no half a file. `replace: false` makes a lock. */
export async function writeNote(
  path: string,
  note: object,
  { replace = true } = {},
): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await writeFile(draft, `${JSON.stringify(note, null, 2)}\n`, { mode: OWNER_ONLY, flush: true });
  await (replace ? rename(draft, path) : link(draft, path).finally(() => rm(draft)));
}
