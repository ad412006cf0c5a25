import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

async function listen(port: number, host: string): Promise<Server> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  return server;
}

const release = (server: Server): Promise<void> => server[Symbol.asyncDispose]();

/** Rejects with the system's error (EADDRINUSE, EACCES, ...) if nothing could listen there. */
export async function checkCanListen(port: number, host: string = LOOPBACK): Promise<void> {
  await release(await listen(port, host));
}

/** A different free loopback port for each name: the preferred one, where that is free. */
export async function freePorts<Name extends string>(
  names: readonly Name[],
  preferred: Partial<Record<Name, number>> = {},
): Promise<Record<Name, number>> {
  const held = await Promise.all(
    names.map(async (name) => {
      const server = await listen(preferred[name] ?? 0, LOOPBACK).catch(() => listen(0, LOOPBACK));
      return { name, server, port: (server.address() as AddressInfo).port };
    }),
  );
  await Promise.all(held.map(({ server }) => release(server)));
  return Object.fromEntries(held.map(({ name, port }) => [name, port])) as Record<Name, number>;
}

export async function freePort(): Promise<number> {
  return (await freePorts(['port'])).port;
}
