import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { HttpModule } from '../http/http.module.js';
import { AbandonedWebhooksController } from './abandoned-webhooks.controller.js';
import { WebhookHttpClient, WebhookSettings } from './webhook-http-client.js';
import { webhookDeliveryModel, webhookModel } from './webhook.schema.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksWorker } from './webhooks.worker.js';

@Module({
  imports: [
    MongooseModule.forFeature([webhookModel, webhookDeliveryModel]),
    KnownPartnersModule,
    HttpModule,
  ],
  controllers: [WebhooksController, AbandonedWebhooksController],
  providers: [WebhooksWorker, WebhookHttpClient, WebhookSettings],
})
export class WebhooksModule {}
