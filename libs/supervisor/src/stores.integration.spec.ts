import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { removeFolder, scratchFolder } from '@veersetu/testing/stores';
import { Redis } from 'ioredis';
import mongoose from 'mongoose';
import { startChild } from './child.js';
import { startMongo } from './mongo.js';
import { writeNote } from './notes.js';
import { LOOPBACK } from './ports.js';
import { isRunning } from './process-identity.js';
import { startRedis } from './redis.js';

let folder: string;
let cleanUps: (() => unknown)[];

function stoppedLater<T extends { stop(): unknown }>(running: T): T {
  cleanUps.unshift(() => running.stop());
  return running;
}

beforeEach(async () => {
  folder = await scratchFolder();
  cleanUps = [() => removeFolder(folder)];
});

afterEach(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

describe('a local store', () => {
  it('keeps MongoDB writable, with its data, when its last port has been taken', async () => {
    const first = stoppedLater(await startMongo(folder));
    const before = await mongoose.createConnection(first.url).asPromise();
    await before.collection('veers').insertOne({ name: 'first' });
    await before.close();
    await first.stop();
    const squatter = createServer((socket) => socket.destroy());
    squatter.listen(Number(new URL(first.url).port), LOOPBACK);
    cleanUps.unshift(() => squatter.close());
    await once(squatter, 'listening');

    const second = stoppedLater(await startMongo(folder));

    const after = await mongoose.createConnection(second.url).asPromise();
    cleanUps.unshift(() => after.close());
    const veers = after.collection('veers');
    await after.transaction((session) => veers.insertOne({ name: 'second' }, { session }));
    expect(second.url).not.toBe(first.url);
    expect(await veers.distinct('name')).toEqual(['first', 'second']);
  });

  it('stops the process that an earlier run left on its folder, and has its data', async () => {
    const leftover = stoppedLater(await startRedis(folder));
    const before = new Redis(leftover.url);
    await before.set('queued', 'alert');
    before.disconnect();

    const redis = stoppedLater(await startRedis(folder));

    await leftover.ended;
    const after = new Redis(redis.url);
    cleanUps.unshift(() => after.disconnect());
    expect(await after.get('queued')).toBe('alert');
  });

  it('leaves alone a stranger that now has the process id of the earlier run', async () => {
    const { identity } = stoppedLater(startChild(['sleep', '60'], { output: 'inherit' }));
    const process = { pid: identity!.pid, started: 'before the reboot' };
    await writeNote(join(folder, 'last-run.json'), { ports: {}, process });

    stoppedLater(await startRedis(folder));

    expect(isRunning(identity!)).toBe(true);
  });

  it('says why it did not start', async () => {
    await (await startRedis(folder)).stop();
    await writeFile(join(folder, 'data/appendonlydir/appendonly.aof.manifest'), 'damaged');

    await expect(startRedis(folder)).rejects.toThrow(/Redis did not start.*output\.log.*manifest/s);
  });
});
