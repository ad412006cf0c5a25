import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOCAL, say } from './shell.js';

// A symbolic link is made and given its content, the holder's process id, in one atomic step.
const LOCK = join(LOCAL, 'setup.lock');
const RETRY_MS = 200;
const QUIET_TRIES = 10;

function isHeld() {
  try {
    const holder = Number(readlinkSync(LOCK));
    return holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

function take() {
  try {
    symlinkSync(String(process.pid), LOCK);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    return false;
  }
}

/**
 * Keeps two commands in one clone from installing or building over each other.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function withSetupLock(work) {
  mkdirSync(LOCAL, { recursive: true });
  for (let tries = 1; !take(); tries++) {
    if (tries === QUIET_TRIES) say(`Waiting for another set-up. If none runs, delete ${LOCK}.`);
    if (isHeld()) await sleep(RETRY_MS);
    else rmSync(LOCK, { force: true });
  }
  try {
    return await work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}
