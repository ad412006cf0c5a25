import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { LOOPBACK } from '@veersetu/supervisor/ports';

/**
 * Stands in for a Kubernetes Service, and is no kinder: it passes each connection to the next port
 * in service, and never tries another when that one fails.
 */
export async function startBalancer(portsInService: () => number[]) {
  let turn = 0;
  const server = createServer({ noDelay: true }, (caller) => {
    const ports = portsInService();
    const port = ports[turn++ % ports.length];
    if (!port) return void caller.resetAndDestroy();
    pipeline(caller, connect({ port, host: LOOPBACK, noDelay: true }), caller, () => undefined);
  });
  await once(server.listen(0, LOOPBACK).unref(), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}
