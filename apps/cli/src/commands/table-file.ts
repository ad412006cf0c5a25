import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MAX_UPLOAD_BYTES } from '@veersetu/domain/input/limits';
import { MINUTE } from '@veersetu/domain/time/durations';
import { StartupError } from '@veersetu/platform/settings/settings-from';

/** npm moves to the project's root, and says in INIT_CWD where the command was typed. */
export const typedPath = (file: string): string => resolve(process.env.INIT_CWD ?? '', file);

const DOWNLOAD_WITHIN = 2 * MINUTE;

function toBase64(source: string, bytes: Buffer): string {
  if (bytes.length === 0) throw new StartupError(`${source} is empty.`);
  if (bytes.length > MAX_UPLOAD_BYTES) {
    throw new StartupError(`${source} is larger than ${MAX_UPLOAD_BYTES / 1024 ** 2} MB.`);
  }
  return bytes.toString('base64');
}

/** A file to import, in base64. */
export async function readTableFile(file: string): Promise<string> {
  const bytes = await readFile(typedPath(file)).catch((error: unknown) => {
    throw new StartupError(`${file} cannot be read: ${(error as Error).message}`);
  });
  return toBase64(file, bytes);
}

/** Stops reading once there is more than may be imported. */
async function download(url: string): Promise<Buffer> {
  const reply = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_WITHIN) });
  if (!reply.ok) throw new Error(`the server answered ${reply.status}.`);
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of (reply.body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    if ((length += chunk.length) > MAX_UPLOAD_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** A table to import from a URL, in base64. */
export async function downloadTable(url: string): Promise<string> {
  // The query may hold the operator's API key.
  const shown = url.replace(/\?.*/s, '');
  const bytes = await download(url).catch((error: unknown) => {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new StartupError(`${shown} cannot be downloaded: ${message}`);
  });
  if (/^\s*<(!doctype html|html)/i.test(bytes.toString('utf8', 0, 100))) {
    throw new StartupError(
      `${shown} is a web page. Give the URL of the CSV or .xlsx file itself, or download the file.`,
    );
  }
  return toBase64(shown, bytes);
}
