import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { readNote } from '@veersetu/supervisor/notes';
import { freePort } from '@veersetu/supervisor/ports';
import { importTestCentres } from './centres.js';
import { MailpitReader } from './mail-reader.js';
import { Members, type Member } from './members.js';
import { removeFolder, scratchFolder } from './stores.js';
import { TextReader } from './text-reader.js';

const CLI = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));
/** Three stores and seven apps, on a machine that may be running other tests too. */
const START_PATIENCE_MS = 180_000;
const POLL_MS = 200;

interface Note {
  state: string;
  addresses: { PUBLIC_URL: string } & Record<string, string>;
  inboxUrl: string;
  textsUrl: string;
}

const noteIn = (folder: string): Promise<Note | undefined> =>
  readNote(join(folder, 'running.json'));

/** Only what the programs need, so that a developer's own MONGO_URL or SMTP_URL is never used. */
function settingsFor(folder: string): NodeJS.ProcessEnv {
  const { PATH, HOME, CHROME_PATH, NODE_COMPILE_CACHE } = process.env;
  return { PATH, HOME, CHROME_PATH, NODE_COMPILE_CACHE, DATA_DIR: folder };
}

/** A system that runs as `npm start` runs it, seen from outside by way of its data folder. */
export class BuiltSystem {
  readonly mail: MailpitReader;
  /** The SMS and WhatsApp messages. */
  readonly texts: TextReader;
  readonly members: Members;

  private constructor(
    readonly folder: string,
    readonly url: string,
    { inboxUrl, textsUrl }: Note,
    readonly services: ServiceClient,
  ) {
    this.mail = new MailpitReader(inboxUrl);
    this.texts = new TextReader(textsUrl);
    this.members = new Members(url, this.mail, () => services, this.texts);
  }

  static async at(folder: string): Promise<BuiltSystem> {
    const note = await noteIn(folder);
    if (note?.state !== 'ready') throw new Error(`No system is running on ${folder}.`);
    const secrets = await readNote<Record<string, string>>(join(folder, 'secrets.json'));
    const services = ServiceClient.from({ ...secrets, ...note.addresses, TIME_LIMIT_FACTOR: '10' });
    return new BuiltSystem(folder, note.addresses.PUBLIC_URL, note, services);
  }

  importCentres(): Promise<void> {
    return importTestCentres(this.services);
  }

  /** Signed in, with a complete profile. */
  async administrator(): Promise<Member> {
    return (await this.members.administrator()).completeProfile();
  }
}

/** Starts the built product, with stores of its own, in a folder that `stop` removes. */
export async function startBuiltSystem(
  settings: Record<string, string> = {},
  flags: string[] = [],
): Promise<{ system: BuiltSystem; stop: () => Promise<void> }> {
  const folder = await scratchFolder();
  const env = {
    ...settingsFor(folder),
    PORT: String(await freePort()),
    MAIL_RATE: '1000',
    RATE_LIMIT_FACTOR: '1000',
    TIME_LIMIT_FACTOR: '10',
    ...settings,
  };
  // The system stops when this channel closes, however this process ends.
  const child = spawn(process.execPath, [CLI, 'start', ...flags], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
    await removeFolder(folder);
  };

  try {
    const deadline = Date.now() + START_PATIENCE_MS;
    while ((await noteIn(folder))?.state !== 'ready') {
      if (child.exitCode !== null) throw new Error('The system stopped before it was ready.');
      if (Date.now() > deadline) throw new Error('Gave up waiting for the system to start.');
      await sleep(POLL_MS);
    }
    return { system: await BuiltSystem.at(folder), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
