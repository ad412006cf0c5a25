import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a `veersetu` command from the sources, with these settings and no others. */
export function veersetu(env: Record<string, string | undefined>, ...words: string[]) {
  const args = ['--import', './tools/run-from-source.js', 'apps/cli/src/main.ts', ...words];
  return promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
}
