import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection, type mongo } from 'mongoose';
import { found, notFoundAsNull } from '../calls/problem.js';
import { Keyring } from '../crypto/keyring.js';
import { newId } from '../crypto/tokens.js';
import { Log } from '../logs/log.js';
import type { UploadedFile } from './inspect-upload.js';

const EXPORT_BYTES = 20 * 1024 ** 2;

/** A service's files, encrypted, in GridFS. They take no part in transactions. */
@Injectable()
export class FileStore {
  private readonly bucket: mongo.GridFSBucket;

  constructor(
    @InjectConnection() connection: Connection,
    private readonly keyring: Keyring,
    private readonly log: Log,
  ) {
    this.bucket = new mongoose.mongo.GridFSBucket(connection.getClient().db(connection.name));
  }

  /** Answers the file's unguessable id. */
  async save({ bytes, ...metadata }: UploadedFile): Promise<string> {
    const fileId = newId();
    const stored = this.bucket.openUploadStream(fileId, { metadata });
    await pipeline(Readable.from(this.keyring.encryptInParts(bytes)), stored);
    return fileId;
  }

  async read(fileId: string): Promise<UploadedFile> {
    const { _id, metadata } = found(await this.bucket.find({ filename: fileId }).next());
    const bytes = this.keyring.decrypt(await buffer(this.bucket.openDownloadStream(_id)));
    return { ...(metadata as Omit<UploadedFile, 'bytes'>), bytes };
  }

  /** For a member's export. Once the files pass the size that one reply may have, only ids follow. */
  async exported(fileIds: readonly (string | null)[]): Promise<object[]> {
    const exported = [];
    let room = EXPORT_BYTES;
    for (const id of new Set(fileIds.filter((it) => it !== null))) {
      const file = room > 0 ? await this.read(id).catch(notFoundAsNull) : null;
      room -= file?.bytes.length ?? 0;
      exported.push({ id, type: file?.type, base64: file?.bytes.toString('base64') ?? null });
    }
    return exported;
  }

  /** For a file that must not outlive its record. Call this first, so that a failure is retried. */
  async remove(fileId: string | null | undefined): Promise<void> {
    if (!fileId) return;
    for await (const { _id } of this.bucket.find({ filename: fileId })) {
      await this.bucket.delete(_id);
    }
  }

  /** For a file that nothing refers to any more. A failure is logged, and does not undo the change. */
  async discard(fileId: string | null | undefined): Promise<void> {
    try {
      await this.remove(fileId);
    } catch (err) {
      this.log.warn({ err, fileId }, 'An unused file was left behind');
    }
  }
}
