import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import mongoose, { type Connection, type mongo } from 'mongoose';
import { Keyring, SEALED_PREFIX } from './keyring.js';

const { BSON, GridFSBucket } = mongoose.mongo;
const [FILES, CHUNKS] = ['fs.files', 'fs.chunks'];
/** Small enough for a batch to end well within one call. */
const BATCH = { documents: 500, files: 10 };

type Tally = Omit<Reply<'authReseal'>, 'next'>;

interface Position {
  collection: string;
  after?: mongo.ObjectId;
}

/** Every sealed value in a document, however deep, with its dotted path. */
function* sealedIn(value: unknown, path: string[] = []): Generator<[string, string]> {
  if (typeof value === 'string' && value.startsWith(SEALED_PREFIX)) yield [path.join('.'), value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* sealedIn(inner, [...path, key]);
}

/** Moves a service's data to the newest key while it runs. It knows no schema, and so misses no field. */
@Injectable()
export class Resealer {
  private readonly db: mongo.Db;

  constructor(
    @InjectConnection() connection: Connection,
    private readonly keyring: Keyring,
  ) {
    this.db = connection.getClient().db(connection.name);
  }

  /** `from` is the `next` of the batch before. */
  async batch(from: string | null): Promise<Reply<'authReseal'>> {
    const tally = { resealed: 0, unreadable: 0 };
    const position = from ? (BSON.EJSON.parse(from) as Position) : await this.collectionAfter('');
    if (!position) return { ...tally, next: null };

    const { collection, after } = position;
    const limit = collection === FILES ? BATCH.files : BATCH.documents;
    const documents = await this.db
      .collection(collection)
      .find(after ? { _id: { $gt: after } } : {}, { sort: { _id: 1 }, limit })
      .toArray();
    for (const document of documents) {
      if (collection === FILES) await this.resealFile(document as mongo.GridFSFile, tally);
      else await this.resealFields(collection, document, tally);
    }

    const last = documents[limit - 1];
    const next = last ? { collection, after: last._id } : await this.collectionAfter(collection);
    return { ...tally, next: next && BSON.EJSON.stringify(next) };
  }

  private async collectionAfter(done: string): Promise<Position | null> {
    const all = await this.db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
    const [collection] = all
      .map(({ name }) => name)
      .filter((name) => name > done && name !== CHUNKS && !name.startsWith('system.'))
      .sort();
    return collection ? { collection } : null;
  }

  private async resealFields(
    collection: string,
    document: mongo.WithId<mongo.Document>,
    tally: Tally,
  ): Promise<void> {
    for (const [path, sealed] of sealedIn(document)) {
      const bytes = this.renew(Buffer.from(sealed.slice(SEALED_PREFIX.length), 'base64'), tally);
      if (!bytes) continue;
      // Only if it is still what was read, so that nobody's change is undone.
      await this.db
        .collection(collection)
        .updateOne(
          { _id: document._id, [path]: sealed },
          { $set: { [path]: SEALED_PREFIX + bytes.toString('base64') } },
        );
    }
  }

  /** The copy is whole before the original goes, so a crash loses nothing. */
  private async resealFile(
    { _id, filename, metadata }: mongo.GridFSFile,
    tally: Tally,
  ): Promise<void> {
    const bucket = new GridFSBucket(this.db);
    const bytes = this.renew(await buffer(bucket.openDownloadStream(_id)), tally);
    if (!bytes) return;
    const copy = bucket.openUploadStream(filename, { metadata });
    await pipeline(Readable.from([bytes]), copy);

    const { deletedCount } = await this.db.collection(FILES).deleteOne({ _id });
    await this.db.collection(CHUNKS).deleteMany({ files_id: _id });
    // It was erased meanwhile, and must not come back.
    if (deletedCount === 0) await bucket.delete(copy.id);
  }

  private renew(bytes: Buffer, tally: Tally): Buffer | null {
    try {
      const renewed = this.keyring.reencrypt(bytes);
      if (renewed) tally.resealed += 1;
      return renewed;
    } catch {
      tally.unreadable += 1;
      return null;
    }
  }
}
