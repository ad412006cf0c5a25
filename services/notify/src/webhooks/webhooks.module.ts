import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/platform/partners/known-partners';
import { AbandonedWebhooks } from './abandoned.controller.js';
import { Deliveries } from './deliveries.worker.js';
import { Outside, OutsideSettings, Resolver } from './outside.js';
import { deliveryModel, webhookModel } from './webhook.schema.js';
import { WebhooksController } from './webhooks.controller.js';

@Module({
  imports: [MongooseModule.forFeature([webhookModel, deliveryModel]), KnownPartnersModule],
  controllers: [WebhooksController, AbandonedWebhooks],
  providers: [Deliveries, Outside, OutsideSettings, Resolver],
})
export class WebhooksModule {}
