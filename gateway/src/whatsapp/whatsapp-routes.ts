import { Injectable } from '@nestjs/common';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import type { FastifyInstance } from 'fastify';
import { networkOf } from '../limits/network.js';
import { RateLimiter } from '../limits/rate-limiter.js';
import { SiteService } from '../site/site.service.js';

const PATH = '/v4/whatsapp/webhook';

/** The largest batch that Meta sends. */
const MAX_BATCH_BYTES = 3 * 1024 ** 2;

const single = (given: unknown): string => (typeof given === 'string' ? given : '');

/**
 * Meta's webhook. It stands apart from the table of calls because its signature covers the raw
 * bytes, and its handshake is answered with plain text.
 */
@Injectable()
export class WhatsAppRoutes {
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

      scope.get<{ Querystring: Record<string, unknown> }>(PATH, async ({ query }, reply) => {
        await this.serviceClient.call('verifyWhatsAppWebhook', {
          token: single(query['hub.verify_token']),
        });
        reply.type('text/plain; charset=utf-8');
        return single(query['hub.challenge']);
      });

      scope.post<{ Body?: Buffer }>(PATH, { bodyLimit: MAX_BATCH_BYTES }, ({ body, headers }) =>
        this.serviceClient.call('receiveWhatsAppWebhook', {
          body: body?.toString('base64') ?? '',
          signature: single(headers['x-hub-signature-256']),
          helpline: this.siteService.details.helpline ?? this.siteService.details.phones[0],
        }),
      );
      done();
    });
  }
}
