import { Injectable } from '@nestjs/common';
import type { UhiRefusal } from '@veersetu/contracts/calls/stock';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import type { FastifyInstance } from 'fastify';
import { networkOf } from '../limits/network.js';
import { RateLimiter } from '../limits/rate-limiter.js';
import { SiteService } from '../site/site.service.js';

const WHATSAPP_PATH = '/v4/whatsapp/webhook';
/** The largest batch that Meta sends. */
const MAX_BATCH_BYTES = 3 * 1024 ** 2;

const UHI_PATH = '/v4/uhi/on_search';
/** A catalogue is never paged. This has room for about two thousand centres. */
const MAX_CATALOGUE_BYTES = 5 * 1024 ** 2;

const UHI_NACKS: Record<UhiRefusal, { status: number; message: string }> = {
  signature: { status: 401, message: "The gateway's signature is missing, wrong or expired." },
  malformed: { status: 400, message: 'The body is not an on_search message with a catalog.' },
  unknownSearch: { status: 404, message: 'No current search has this transaction_id.' },
};

const single = (given: unknown): string => (typeof given === 'string' ? given : '');

/**
 * What Meta and UHI's gateway call. These routes stand apart from the table of calls because their
 * signatures cover the raw bytes, and their replies have the caller's own format.
 */
@Injectable()
export class CallbackRoutes {
  constructor(
    private readonly serviceClient: ServiceClient,
    private readonly rateLimiter: RateLimiter,
    private readonly siteService: SiteService,
    private readonly signer: Signer,
  ) {}

  async mount(fastify: FastifyInstance): Promise<void> {
    await fastify.register((scope, _options, done) => {
      scope.addHook('onRequest', ({ ip }) =>
        this.rateLimiter.chargeWebhook(this.signer.fingerprint(networkOf(ip))),
      );
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
        parsed(null, body),
      );

      this.mountWhatsApp(scope);
      this.mountUhi(scope);
      done();
    });
  }

  private mountWhatsApp(scope: FastifyInstance): void {
    scope.get<{ Querystring: Record<string, unknown> }>(WHATSAPP_PATH, async ({ query }, reply) => {
      await this.serviceClient.call('verifyWhatsAppWebhook', {
        token: single(query['hub.verify_token']),
      });
      reply.type('text/plain; charset=utf-8');
      return single(query['hub.challenge']);
    });

    scope.post<{ Body?: Buffer }>(
      WHATSAPP_PATH,
      { bodyLimit: MAX_BATCH_BYTES },
      ({ body, headers }) =>
        this.serviceClient.call('receiveWhatsAppWebhook', {
          body: body?.toString('base64') ?? '',
          signature: single(headers['x-hub-signature-256']),
          helpline: this.siteService.details.helpline ?? this.siteService.details.phones[0],
        }),
    );
  }

  private mountUhi(scope: FastifyInstance): void {
    const limits = { bodyLimit: MAX_CATALOGUE_BYTES };
    scope.post<{ Body?: Buffer }>(UHI_PATH, limits, async ({ body, headers }, reply) => {
      const { refusal } = await this.serviceClient.call('receiveUhiCatalogue', {
        body: body?.toString('base64') ?? '',
        authorization: single(headers['x-gateway-authorization'] ?? headers['proxy-authorization']),
      });
      if (!refusal) return { message: { ack: { status: 'ACK' } } };
      const { status, message } = UHI_NACKS[refusal];
      reply.status(status);
      return { message: { ack: { status: 'NACK' } }, error: { code: String(status), message } };
    });
  }
}
