import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { Env } from '@veersetu/platform/programs/find-program';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import mongoose from 'mongoose';

// A backup is BSON documents, one after another, in gzip, whose checksum tells of any damage: a
// header, then an entry for each stored document.

const { BSON } = mongoose.mongo;
const OWNER_ONLY = 0o600;
const LENGTH_BYTES = 4;
const SMALLEST_RECORD = 5;
export const FORMAT = 1;

export interface Header {
  veersetuBackup: number;
  madeAt: Date;
  /** Fingerprints of the ENCRYPTION_KEYS that the system had. */
  keys: string[];
  secrets: Env;
}

export interface Entry {
  service: string;
  collection: string;
  /** Unparsed, so that no type or value can change on the way. */
  document: Uint8Array;
}

/** The file appears only once it is whole and on disk. */
export async function writeArchive(
  path: string,
  header: Header,
  entries: AsyncIterable<Entry>,
): Promise<void> {
  async function* records(): AsyncGenerator<Uint8Array> {
    yield BSON.serialize(header);
    for await (const entry of entries) yield BSON.serialize(entry);
  }
  const draft = `${path}.${process.pid}.partial`;
  try {
    const file = await open(draft, 'wx', OWNER_ONLY);
    await pipeline(records, createGzip(), file.createWriteStream({ flush: true }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* readRecords(path: string): AsyncGenerator<object> {
  let pending = Buffer.alloc(0);
  try {
    for await (const chunk of connect(createReadStream(path), createGunzip(), () => undefined)) {
      pending = Buffer.concat([pending, chunk as Buffer]);
      while (pending.length >= LENGTH_BYTES && pending.length >= pending.readUInt32LE()) {
        const length = Math.max(SMALLEST_RECORD, pending.readUInt32LE());
        yield BSON.deserialize(pending.subarray(0, length), { promoteBuffers: true });
        pending = pending.subarray(length);
      }
    }
    if (pending.length > 0) throw new Error('it ends in the middle of a record');
  } catch (error) {
    throw new StartupError(`${path} is not a whole VeerSetu backup: ${(error as Error).message}.`);
  }
}

/** Reads the whole file, so that damage anywhere is found before anything is restored. */
export async function checkArchive(path: string): Promise<Header> {
  let header: Partial<Header> | undefined;
  for await (const record of readRecords(path)) header ??= record;
  if (!header?.veersetuBackup) throw new StartupError(`${path} is not a VeerSetu backup.`);
  if (header.veersetuBackup > FORMAT) {
    throw new StartupError(`${path} was made by a newer release. Restore it with that one.`);
  }
  return header as Header;
}

export async function* readEntries(path: string): AsyncGenerator<Entry> {
  for await (const record of readRecords(path)) if ('document' in record) yield record as Entry;
}
