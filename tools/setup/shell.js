import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const LOCAL = join(ROOT, '.local');
/** An installed package comes built, and has no sources. */
export const IS_CLONE = existsSync(join(ROOT, 'nx.json'));

const OUTPUT_LINES_SHOWN = 40;
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
const ANSWER_MS = 15_000;

/** A failure whose message says what to do, so it is shown without a stack. */
export class SetupError extends Error {}

/**
 * Progress goes to stderr, which leaves a command's own output fit for a pipe.
 * @param {string} line
 */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * What a quick command prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, ...args) {
  const reply = spawnSync(program, args, { encoding: 'utf8', timeout: ANSWER_MS });
  return reply.status === 0 ? reply.stdout + reply.stderr : undefined;
}

export const hasDockerEngine = () => ask('docker', 'info') !== undefined;

/**
 * Runs one step of the set-up as a line of progress. Its output is shown only if it fails.
 * @param {string} title
 * @param {[string, ...string[]]} command
 * @param {Record<string, string>} [env]
 */
export function step(title, [program, ...args], env = {}) {
  const started = Date.now();
  process.stderr.write(`${title} ... `);
  const { status, error, output } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  say(status === 0 ? `${Math.ceil((Date.now() - started) / 1000)} s` : 'failed');
  if (status === 0) return;
  const lines = (error?.message ?? output.join('')).trim().split('\n').slice(-OUTPUT_LINES_SHOWN);
  throw new SetupError([...lines, `This command failed: ${program} ${args.join(' ')}`].join('\n'));
}
