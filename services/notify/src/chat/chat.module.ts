import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { SiteModule } from '@veersetu/directories/site.module';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { WhatsAppModule } from '../whatsapp/whatsapp.module.js';
import { chatTemplates } from './chat.templates.js';
import { handledMessageModel } from './handled-message.schema.js';
import { InboundService } from './inbound.service.js';
import { PledgeChatService } from './pledge-chat.service.js';
import { WhatsAppWebhookController } from './whatsapp-webhook.controller.js';

@Module({
  imports: [
    MongooseModule.forFeature([handledMessageModel]),
    AttemptLimiterModule,
    DeliveriesModule,
    QueueModule,
    SiteModule,
    WhatsAppModule,
  ],
  controllers: [WhatsAppWebhookController],
  providers: [InboundService, PledgeChatService, provideTemplates(chatTemplates)],
})
export class ChatModule {}
