import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { startChild, stopProcess } from './child.js';
import { readNote, writeNote } from './notes.js';
import { freePorts, LOOPBACK } from './ports.js';
import type { ProcessIdentity } from './process-identity.js';
import { findDocker } from '@veersetu/platform/programs/find-program';

const LOG_LINES_SHOWN = 5;

export interface LocalStore {
  name: string;
  /** The value for the store's setting: MONGO_URL, REDIS_URL, SMTP_URL or KAFKA_BROKERS. */
  url: string;
  log: string;
  /** Settles when the store's process has ended, for whatever reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

export interface Place<Port extends string> {
  folder: string;
  host: string;
  ports: Record<Port, number>;
}

/** How to run one kind of store. */
export interface Recipe<Port extends string> {
  name: string;
  ports: readonly Port[];
  /** The native program, if the machine has it. */
  program: string | undefined;
  /** The official image, and the program in it that takes the same arguments. */
  docker: { image: string; entrypoint: string; env?: string[] };
  args(place: Place<Port>): string[] | Promise<string[]>;
  /** Resolves once the store serves. It is tried again until then. */
  probe(ports: Record<Port, number>): Promise<unknown>;
  url(ports: Record<Port, number>): string;
}

interface LastRun<Port extends string> {
  ports: Record<Port, number>;
  process?: ProcessIdentity | undefined;
}

async function commandFor<Port extends string>(
  recipe: Recipe<Port>,
  { folder, ports }: Omit<Place<Port>, 'host'>,
): Promise<string[]> {
  if (recipe.program) {
    return [recipe.program, ...(await recipe.args({ folder, ports, host: LOOPBACK }))];
  }
  const docker = findDocker();
  if (!docker) {
    throw new Error(`${recipe.name} is not installed. \`npm start\` or \`npm test\` installs it.`);
  }
  const container = `veersetu-${createHash('sha1').update(folder).digest('hex')}`;
  spawnSync(docker, ['rm', '--force', container], { stdio: 'ignore' });
  return [
    ...[docker, 'run', '--rm', '--name', container, '--volume', `${folder}:${folder}`],
    ...['--user', `${process.getuid?.() ?? 0}:${process.getgid?.() ?? 0}`],
    ...Object.values<number>(ports).map((port) => `--publish=${LOOPBACK}:${port}:${port}`),
    ...(recipe.docker.env ?? []).map((setting) => `--env=${setting}`),
    ...['--entrypoint', recipe.docker.entrypoint, recipe.docker.image],
    ...(await recipe.args({ folder, ports, host: '0.0.0.0' })),
  ];
}

/**
 * Starts a store on the files in `folder`, on its last ports if they are still free. The caller
 * must own the folder: a process that an earlier run left on it is stopped first.
 */
export async function startStore<Port extends string>(
  recipe: Recipe<Port>,
  givenFolder: string,
): Promise<LocalStore & { ports: Record<Port, number> }> {
  const folder = resolve(givenFolder);
  const note = join(folder, 'last-run.json');
  const log = join(folder, 'output.log');
  await mkdir(join(folder, 'data'), { recursive: true });

  const lastRun = await readNote<LastRun<Port>>(note);
  if (lastRun?.process) await stopProcess(lastRun.process);
  await rename(log, join(folder, 'output.previous.log')).catch(() => undefined);

  const ports = await freePorts(recipe.ports, lastRun?.ports);
  const command = await commandFor(recipe, { folder, ports });
  const output = await open(log, 'a');
  const child = startChild(command, { output: output.fd });
  try {
    await output.close();
    await writeNote(note, { ports, process: child.identity } satisfies LastRun<Port>);
    await child.ready(() => recipe.probe(ports));
  } catch (error) {
    await child.stop();
    const lines = (await readFile(log, 'utf8')).trimEnd().split('\n').slice(-LOG_LINES_SHOWN);
    const why = `${recipe.name} did not start: ${(error as Error).message}.`;
    throw new Error([`${why} The end of ${log}:`, ...lines].join('\n'), { cause: error });
  }
  const { name } = recipe;
  return { name, url: recipe.url(ports), ports, log, ended: child.ended, stop: () => child.stop() };
}
