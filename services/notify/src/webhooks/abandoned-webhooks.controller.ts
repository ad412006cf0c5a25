import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import type { Model } from 'mongoose';
import { Webhook, WebhookDelivery } from './webhook.schema.js';

@Controller()
export class AbandonedWebhooksController {
  constructor(
    @InjectModel(Webhook.name) private readonly webhooks: Model<Webhook>,
    @InjectModel(WebhookDelivery.name) private readonly deliveries: Model<WebhookDelivery>,
  ) {}

  @OnEvent('partner.abandoned')
  async drop({ data: { partnerId } }: Event<'partner.abandoned'>): Promise<void> {
    await this.deliveries.deleteMany({
      webhookId: await this.webhooks.distinct('_id', { partnerId }),
    });
    await this.webhooks.deleteMany({ partnerId });
  }
}
