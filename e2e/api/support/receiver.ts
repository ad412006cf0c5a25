import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A partner's server on loopback, which notes what it is sent and answers with `status`. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    receiver.received.push({
      headers: request.headers as Record<string, string>,
      body: await text(request),
    });
    response.writeHead(receiver.status, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const receiver = {
    port: (server.address() as AddressInfo).port,
    status: 204,
    received: [] as { headers: Record<string, string>; body: string }[],
    close: () => void server.close(),
  };
  return receiver;
}
