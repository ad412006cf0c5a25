import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { identify, isRunning, type ProcessIdentity } from './process-identity.js';
import type { Env } from '@veersetu/platform/programs/find-program';

const STOP_WITHIN_MS = 30_000;
const READY_WITHIN_MS = 120_000;
const POLL_MS = 50;

// The program takes the shell's place, and a watcher beside it waits on a pipe from the parent. The
// pipe closes however the parent ends, SIGKILL included, and the watcher then stops the program.
const STOP_WITH_PARENT = `
  exec 3<&0
  (read -r _ <&3; kill -TERM 0) >/dev/null 2>&1 &
  exec "$@" </dev/null 3<&-`;

export interface Child {
  identity: ProcessIdentity | undefined;
  /** Settles when the program has ended, for whatever reason. */
  ended: Promise<void>;
  /** Retries `probe` until it resolves. Rejects if the program ends first or takes too long. */
  ready(probe: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

function signalGroup({ pid }: ProcessIdentity, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Stops a program that `startChild` started, in this run or an earlier one. */
export async function stopProcess(identity: ProcessIdentity): Promise<void> {
  if (!isRunning(identity)) return;
  signalGroup(identity, 'SIGTERM');
  const deadline = Date.now() + STOP_WITHIN_MS;
  while (isRunning(identity)) {
    if (Date.now() > deadline) signalGroup(identity, 'SIGKILL');
    await sleep(POLL_MS);
  }
}

/**
 * Starts a program that cannot outlive this process. It gets a process group of its own, so that
 * Ctrl-C reaches the parent alone, which then stops things in order.
 */
export function startChild(
  command: readonly string[],
  { output, env = process.env }: { output: number | 'inherit'; env?: Env },
): Child {
  const child = spawn('/bin/sh', ['-c', STOP_WITH_PARENT, 'sh', ...command], {
    detached: true,
    env,
    stdio: ['pipe', output, output],
  });
  const identity = child.pid === undefined ? undefined : identify(child.pid);
  let ending: string | undefined;
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('exit', (code, signal) => resolve(`it ended with ${signal ?? `code ${code ?? 0}`}`));
  }).then((how) => {
    ending = how;
  });

  return {
    identity,
    ended,
    async ready(probe) {
      const deadline = Date.now() + READY_WITHIN_MS;
      while (ending === undefined) {
        try {
          await probe();
          return;
        } catch (error) {
          if (Date.now() > deadline) throw new Error('it did not answer in time', { cause: error });
          await sleep(POLL_MS);
        }
      }
      throw new Error(ending);
    },
    async stop() {
      if (identity) await stopProcess(identity);
      await ended;
    },
  };
}
