import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { Resolver } from '../outside/outside.js';
import { AbandonedWebhooks } from './abandoned.controller.js';
import { Deliveries } from './deliveries.worker.js';
import { PartnerServers, WebhookSettings } from './partner-servers.js';
import { deliveryModel, webhookModel } from './webhook.schema.js';
import { WebhooksController } from './webhooks.controller.js';

@Module({
  imports: [MongooseModule.forFeature([webhookModel, deliveryModel]), KnownPartnersModule],
  controllers: [WebhooksController, AbandonedWebhooks],
  providers: [Deliveries, PartnerServers, WebhookSettings, Resolver],
  exports: [Resolver],
})
export class WebhooksModule {}
