import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, it } from '@jest/globals';
import { freePort, freePorts, LOOPBACK } from './ports.js';

const FIRST_OUTGOING_PORT = 32_768;

describe('free ports', () => {
  it('are never chosen twice, and are none that an outgoing connection could take', async () => {
    const ports = [];
    for (let chosen = 0; chosen < 300; chosen++) ports.push(await freePort());
    expect(new Set(ports).size).toBe(300);
    expect(Math.max(...ports)).toBeLessThan(FIRST_OUTGOING_PORT);
  });

  it('are the preferred ones, unless those are taken', async () => {
    const { free, taken } = await freePorts(['free', 'taken']);
    await using squatter = createServer().listen(taken, LOOPBACK);
    await once(squatter, 'listening');
    const ports = await freePorts(['free', 'taken'], { free, taken });
    expect(ports.free).toBe(free);
    expect(ports.taken).not.toBe(taken);
  });

  it('are kept from another process, though nothing listens on them yet', async () => {
    const mine = await freePort();
    const script = `
      import { freePorts } from '${new URL('ports.ts', import.meta.url).href}';
      console.log(String((await freePorts(['port'], { port: ${mine} })).port));`;
    const { stdout } = await promisify(execFile)(process.execPath, ['-e', script]);
    expect(stdout).toMatch(/^\d+$/m);
    expect(Number(stdout)).not.toBe(mine);
  });
});
