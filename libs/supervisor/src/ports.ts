import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/**
 * A chosen port lies unused until its program starts. Port 0 would choose among those that the
 * system hands to outgoing connections (from 32768 on Linux), and one of them could take it first.
 */
const CHOICE = { from: 20_000, below: 27_000, tries: 100 };

const claimed = new Set<number>();

/** Rejects with the system's error (EADDRINUSE, EACCES, ...) if nothing could listen there. */
export async function checkCanListen(port: number, host: string = LOOPBACK): Promise<void> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  await server[Symbol.asyncDispose]();
}

/**
 * Keeps every other caller, in any process, from choosing the port while this process lives. The
 * lock is the UDP port of the same number: it leaves the TCP port free, and dies with its holder.
 */
async function claim(port: number): Promise<number> {
  const lock = createSocket('udp4').bind(port, LOOPBACK).unref();
  try {
    await once(lock, 'listening');
    await checkCanListen(port);
  } catch (error) {
    lock.close();
    throw error;
  }
  claimed.add(port);
  return port;
}

async function claimAgain(port: number): Promise<number> {
  await (claimed.has(port) ? checkCanListen(port) : claim(port));
  return port;
}

export async function freePort(): Promise<number> {
  for (let tried = 1; ; tried += 1) {
    try {
      return await claim(randomInt(CHOICE.from, CHOICE.below));
    } catch (error) {
      if (tried === CHOICE.tries) throw error;
    }
  }
}

/** A different free loopback port for each name: the preferred one, where that is free. */
export async function freePorts<Name extends string>(
  names: readonly Name[],
  preferred: Partial<Record<Name, number>> = {},
): Promise<Record<Name, number>> {
  const ports = {} as Record<Name, number>;
  for (const name of names) {
    const last = preferred[name];
    ports[name] = await (last ? claimAgain(last).catch(freePort) : freePort());
  }
  return ports;
}
