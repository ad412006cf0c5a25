import { buffer } from 'node:stream/consumers';
import { SERVICE_NAMES } from '@veersetu/contracts/call';
import { Keyring, type Sealed } from '@veersetu/platform/crypto/keyring';
import type { ServiceSettings } from '@veersetu/platform/settings/settings';
import { Redis } from 'ioredis';
import mongoose from 'mongoose';
import type { World } from './world.js';

const SEALED = /sealed1\.[\w+/=]+/g;

export const keyringOf = (keys: string) =>
  new Keyring({
    ENCRYPTION_KEYS: keys.split(',').map((key) => Buffer.from(key, 'base64')),
  } as ServiceSettings);

/** Every document and file of every service, decrypted. It throws on what the keyring cannot open. */
export async function* everythingInMongo(world: World, keyring: Keyring) {
  for (const service of SERVICE_NAMES) {
    const database = world.database(service);
    for (const collection of await database.collections()) {
      if (collection.collectionName === 'fs.chunks') continue;
      const text = JSON.stringify(await collection.find().toArray()).replace(SEALED, (sealed) =>
        JSON.stringify(keyring.open(sealed as Sealed<unknown>)),
      );
      yield { place: `${service}.${collection.collectionName}`, text };
    }
    const bucket = new mongoose.mongo.GridFSBucket(database);
    for (const { _id } of await bucket.find().toArray()) {
      const bytes = keyring.decrypt(await buffer(bucket.openDownloadStream(_id)));
      yield { place: `${service} file`, text: bytes.toString('latin1') };
    }
  }
}

async function* everythingInRedis({ system: { env } }: World) {
  const redis = new Redis(env.REDIS_URL!);
  const readers: Record<string, (key: string) => Promise<unknown>> = {
    none: async () => null,
    string: (key) => redis.get(key),
    hash: (key) => redis.hgetall(key),
    list: (key) => redis.lrange(key, 0, -1),
    set: (key) => redis.smembers(key),
    zset: (key) => redis.zrangebyscore(key, '-inf', '+inf'),
    stream: (key) => redis.xrange(key, '-', '+'),
  };
  try {
    for (const key of await redis.keys(`${env.NAMESPACE}*`)) {
      const value = await readers[await redis.type(key)]!(key);
      yield { place: `redis ${key}`, text: key + JSON.stringify(value) };
    }
  } finally {
    redis.disconnect();
  }
}

/** The collections, files and Redis keys that hold any of these texts, encrypted or not. */
export async function tracesOf(world: World, texts: string[]) {
  const keyring = keyringOf(world.system.env.ENCRYPTION_KEYS!);
  const places = new Set<string>();
  for (const store of [everythingInMongo(world, keyring), everythingInRedis(world)]) {
    for await (const { place, text } of store) {
      if (texts.some((it) => text.toLowerCase().includes(it.toLowerCase()))) places.add(place);
    }
  }
  return [...places].sort();
}

export async function countFiles(world: World, service: string) {
  return world.database(service).collection('fs.files').countDocuments();
}
