import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Env = Readonly<Record<string, string | undefined>>;

/** Where `npm start` puts the programs that the machine lacked. */
export const LOCAL_DIR = fileURLToPath(new URL('../../../../.local', import.meta.url));

const DOCKER_ANSWER_MS = 10_000;

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program that is on PATH, or that `npm start` has installed. */
export function findProgram(name: string, env: Env = process.env): string | undefined {
  return [...(env.PATH ?? '').split(delimiter).filter(Boolean), join(LOCAL_DIR, 'stores/bin')]
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

/** The Docker client, if an engine answers it. */
export function findDocker(): string | undefined {
  const docker = findProgram('docker');
  if (!docker) return undefined;
  const { status } = spawnSync(docker, ['info'], { stdio: 'ignore', timeout: DOCKER_ANSWER_MS });
  return status === 0 ? docker : undefined;
}
