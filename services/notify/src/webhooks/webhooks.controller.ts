import { randomBytes } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { MAX_WEBHOOKS } from '@veersetu/domain/partners/api-limits';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { WebhookHttpClient } from './webhook-http-client.js';
import { viewOf, Webhook } from './webhook.schema.js';
import { WebhooksWorker, type Announced } from './webhooks.worker.js';

const SECRET_BYTES = 32;

@Controller()
export class WebhooksController {
  constructor(
    @InjectModel(Webhook.name) private readonly webhooks: Model<Webhook>,
    private readonly webhooksWorker: WebhooksWorker,
    private readonly partners: KnownPartnersService,
    private readonly httpClient: WebhookHttpClient,
    private readonly keyring: Keyring,
    private readonly auditService: AuditService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Handles('createWebhook')
  async create({ actor, input }: Incoming<'createWebhook'>): Answer<'createWebhook'> {
    const { partnerId, url } = input;
    await this.partners.checkOwner(actor, partnerId);
    const fault = await this.httpClient.faultOf(url);
    if (fault) throw badField('url', fault);
    if ((await this.webhooks.countDocuments({ partnerId })) >= MAX_WEBHOOKS) {
      throw new Problem('LIMIT_REACHED');
    }
    const secret = randomBytes(SECRET_BYTES).toString('base64');
    const webhook = await this.transactions.run(async () => {
      await this.auditService.recordFor(partnerId, actor, 'partner.webhook-added', partnerId);
      return this.webhooks.create({
        ...input,
        secret: this.keyring.seal(secret),
        createdAt: this.clock.now(),
      });
    });
    return { ...viewOf(webhook), secret: `whsec_${secret}` };
  }

  @Handles('listWebhooks')
  async list({ actor, input }: Incoming<'listWebhooks'>): Answer<'listWebhooks'> {
    const { partnerId } = input;
    await this.partners.checkOwner(actor, partnerId);
    return findPage(
      this.webhooks,
      { filter: { partnerId }, sort: { createdAt: -1 } },
      input,
      viewOf,
    );
  }

  @Handles('removeWebhook')
  async remove({ actor, input }: Incoming<'removeWebhook'>): Answer<'removeWebhook'> {
    const { id, partnerId } = input;
    await this.partners.checkOwner(actor, partnerId);
    await this.transactions.run(async () => {
      found(await this.webhooks.findOneAndDelete({ _id: id, partnerId }));
      await this.auditService.recordFor(partnerId, actor, 'partner.webhook-removed', partnerId);
    });
    return {};
  }

  @OnEvent('request.at-centre', 'pledge.made', 'pledge.ended', 'pledge.donated', 'request.ended')
  announce(event: Event<Announced>): Promise<void> {
    return this.webhooksWorker.enqueue(event);
  }
}
