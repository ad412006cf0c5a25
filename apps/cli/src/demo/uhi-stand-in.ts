import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { isSignedBy, signedHeaders } from '@veersetu/partner/uhi/signature';
import { freePort, LOOPBACK } from '@veersetu/supervisor/ports';
import { z } from 'zod';

const described = z.object({ descriptor: z.object({ code: z.string(), name: z.string() }) });
const search = z.looseObject({
  context: z.looseObject({ consumer_uri: z.url(), transaction_id: z.string() }),
  message: z.object({
    intent: z.looseObject({
      item: described,
      category: described,
      location: z.looseObject({ gps: z.string() }),
    }),
  }),
});
export type ReceivedSearch = z.output<typeof search>;

/** Stands in for UHI's gateway: it checks each search's signature, and signs the catalogues that it sends back. */
export class UhiStandIn {
  /** Oldest first. */
  readonly searches: ReceivedSearch[] = [];
  /** For tests: what becomes of a search. */
  reply: 'ACK' | 'NACK' | 'hangUp' = 'ACK';
  private readonly ownKeys = generateKeyPairSync('ed25519');
  private readonly subscribersKeys = generateKeyPairSync('ed25519');
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  private constructor(
    private readonly url: string,
    private readonly cataloguesFor: (search: ReceivedSearch) => object[],
    private readonly now: () => Date,
  ) {}

  static async start(
    cataloguesFor: (search: ReceivedSearch) => object[],
    now = (): Date => new Date(),
  ): Promise<UhiStandIn> {
    const port = await freePort();
    const standIn = new UhiStandIn(`http://${LOOPBACK}:${port}`, cataloguesFor, now);
    await once(standIn.server.listen(port, LOOPBACK), 'listening');
    return standIn;
  }

  /** The settings that point the adapter here. */
  get settings(): Record<string, string> {
    const [{ privateKey }, { publicKey }] = [this.subscribersKeys, this.ownKeys];
    return {
      UHI_GATEWAY_URL: this.url,
      UHI_SUBSCRIBER_ID: 'local.eua',
      UHI_KEY_ID: 'local.eua.k1',
      UHI_PRIVATE_KEY: privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64'),
      UHI_GATEWAY_PUBLIC_KEY: publicKey.export({ format: 'der', type: 'spki' }).toString('base64'),
    };
  }

  /** The signed callback that answers a search with a catalogue. */
  callback({ context }: ReceivedSearch, catalog: object): Request {
    const body = JSON.stringify({
      context: { ...context, action: 'on_search' },
      message: { catalog },
    });
    const gateway = {
      subscriberId: 'local.gateway',
      keyId: 'k1',
      privateKey: this.ownKeys.privateKey,
    };
    const { authorization } = signedHeaders(body, gateway, this.now());
    return new Request(`${context.consumer_uri}/on_search`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-gateway-authorization': authorization },
      body,
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.server.closeAllConnections();
    await this.server[Symbol.asyncDispose]();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [body, { authorization = '' }] = [await readText(request), request.headers];
    const acknowledge = (code: number, status: string): void =>
      void response.writeHead(code).end(JSON.stringify({ message: { ack: { status } } }));
    const isSearch = request.url === '/api/v1/uhi/search';
    if (!isSearch || !isSignedBy(this.subscribersKeys.publicKey, authorization, body, this.now())) {
      acknowledge(isSearch ? 401 : 404, 'NACK');
      return;
    }

    const received = search.parse(JSON.parse(body));
    this.searches.push(received);
    if (this.reply === 'hangUp') return void response.destroy();
    acknowledge(200, this.reply);
    if (this.reply === 'NACK') return;
    for (const catalog of this.cataloguesFor(received))
      await (await fetch(this.callback(received, catalog))).arrayBuffer();
  }
}
