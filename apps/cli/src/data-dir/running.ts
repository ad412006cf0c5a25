import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stopProcess } from '@veersetu/supervisor/child';
import { readNote, writeNote } from '@veersetu/supervisor/notes';
import { identify, isRunning, type ProcessIdentity } from '@veersetu/supervisor/process-identity';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';

const OWNER_ONLY = 0o700;
/** A system whose npm was killed needs a moment to notice, before it says that it is stopping. */
const NOTICE_MS = 1500;
const POLL_MS = 100;

/** What a running system notes in its data folder. The note is also the folder's lock. */
export interface Running {
  process: ProcessIdentity;
  state: 'starting' | 'ready' | 'stopping';
  /** The addresses of the stores and the services, under their settings' names. */
  addresses: Env;
  inboxUrl?: string | undefined;
  /** The page of the catcher for SMS and WhatsApp. */
  textsUrl?: string | undefined;
  /** The apps' own processes under `--split`. */
  apps: ProcessIdentity[];
}

export interface Claim extends AsyncDisposable {
  note(changes: Partial<Running>): Promise<void>;
}

const fileIn = (folder: string): string => join(folder, 'running.json');

export async function findRunning(folder: string): Promise<Running | undefined> {
  const running = await readNote<Running>(fileIn(folder));
  return running && isRunning(running.process) ? running : undefined;
}

async function clearEarlierRun(folder: string): Promise<void> {
  const deadline = Date.now() + NOTICE_MS;
  for (let other = await findRunning(folder); other; other = await findRunning(folder)) {
    if (other.state !== 'stopping' && Date.now() > deadline) {
      const where = other.addresses.PUBLIC_URL ? ` at ${other.addresses.PUBLIC_URL}` : '';
      throw new StartupError(
        `VeerSetu is already running on ${folder}${where} (process ${other.process.pid}). ` +
          'Stop it, or set another DATA_DIR and PORT.',
      );
    }
    await sleep(POLL_MS);
  }
  const crashed = await readNote<Running>(fileIn(folder));
  if (!crashed || isRunning(crashed.process)) return;
  await rm(fileIn(folder), { force: true });
  await Promise.all(crashed.apps.map(stopProcess));
}

/** Makes this process the only one that runs on the folder, until the claim is disposed of. */
export async function claimFolder(folder: string): Promise<Claim> {
  const self = identify(process.pid);
  if (!self) throw new StartupError('Processes cannot be listed here: /proc or ps is needed.');
  let running: Running = { process: self, state: 'starting', addresses: {}, apps: [] };
  try {
    await mkdir(folder, { recursive: true, mode: OWNER_ONLY });
    await clearEarlierRun(folder);
    await writeNote(fileIn(folder), running, { replace: false });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (await findRunning(folder).catch(() => undefined)) return claimFolder(folder);
    throw new StartupError(`DATA_DIR cannot be used: ${(error as Error).message}`);
  }

  let written = Promise.resolve();
  return {
    note(changes) {
      running = { ...running, ...changes };
      return (written = written.then(() => writeNote(fileIn(folder), running)));
    },
    async [Symbol.asyncDispose]() {
      await written.catch(() => undefined);
      await rm(fileIn(folder), { force: true });
    },
  };
}
