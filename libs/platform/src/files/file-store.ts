import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection, type mongo } from 'mongoose';
import { found } from '../calls/problem.js';
import { Keyring } from '../crypto/keyring.js';
import { newId } from '../crypto/tokens.js';
import { Log } from '../logs/log.js';
import type { UploadedFile } from './inspect-upload.js';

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
    await pipeline(Readable.from([this.keyring.encrypt(bytes)]), stored);
    return fileId;
  }

  async read(fileId: string): Promise<UploadedFile> {
    const { _id, metadata } = found(await this.bucket.find({ filename: fileId }).next());
    const bytes = this.keyring.decrypt(await buffer(this.bucket.openDownloadStream(_id)));
    return { ...(metadata as Omit<UploadedFile, 'bytes'>), bytes };
  }

  /** For a file that nothing refers to any more. A failure is logged, and does not undo the change. */
  async discard(fileId: string | null | undefined): Promise<void> {
    if (!fileId) return;
    try {
      for await (const { _id } of this.bucket.find({ filename: fileId })) {
        await this.bucket.delete(_id);
      }
    } catch (err) {
      this.log.warn({ err, fileId }, 'An unused file was left behind');
    }
  }
}
