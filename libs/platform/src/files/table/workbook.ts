import { execFile, type ExecFileException } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { TABLE_LIMITS, WORKBOOK_LIMITS } from './limits.js';
import type { Sheet } from './sheet.js';
import { TableError } from './table-error.js';
import type { Reading } from './workbook-program.js';

const PROGRAM = new URL(`workbook-program${extname(import.meta.url)}`, import.meta.url);

/** Killed for its memory or its time, or cut off for the length of its answer. */
const hasOverrun = ({ signal, code }: ExecFileException): boolean =>
  Boolean(signal) || code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER';

/**
 * A file of a few hundred bytes can make a reader fill any memory, in more ways than can be listed.
 * So it is read in a process with limits of its own, which is given none of our secrets.
 */
async function readApart(bytes: Buffer): Promise<Reading> {
  const { unpackedBytes, textBytes, heapMegabytes, time } = WORKBOOK_LIMITS;
  const words = [
    `--max-old-space-size=${heapMegabytes}`,
    fileURLToPath(PROGRAM),
    ...[unpackedBytes, TABLE_LIMITS.cells].map(String),
  ];
  const options = { env: {}, timeout: time, killSignal: 'SIGKILL', maxBuffer: textBytes } as const;
  const running = promisify(execFile)(process.execPath, words, options);
  // If it ends before it has read everything, its exit says why.
  running.child.stdin?.on('error', () => undefined).end(bytes);
  try {
    return JSON.parse((await running).stdout) as Reading;
  } catch (error) {
    if (hasOverrun(error as ExecFileException)) return { fault: 'tooLarge' };
    throw error;
  }
}

/** One at a time, so that files sent together do not add their memory up. */
let turn: Promise<unknown> = Promise.resolve();

/** The sheets of an .xlsx file, or undefined if this is no spreadsheet program's own format. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[] | undefined> {
  const signature = bytes.subarray(0, 4).toString('hex');
  if (signature === 'd0cf11e0') throw new TableError('oldOrLocked');
  if (signature !== '504b0304') return undefined;

  const inTurn = turn.then(() => readApart(bytes));
  turn = inTurn.catch(() => undefined);
  const reading = await inTurn;
  if ('sheets' in reading) return reading.sheets;
  if (reading.fault === 'unreadable') {
    throw new TableError('unreadable');
  }
  throw reading.cell
    ? new TableError('strayValue', { cell: reading.cell })
    : new TableError('tooLarge');
}
