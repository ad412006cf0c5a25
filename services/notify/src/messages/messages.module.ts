import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { MessageNoticesController } from './message-notices.controller.js';
import { messageModel } from './message.schema.js';
import { messageTemplates } from './message.templates.js';
import { MessagesController } from './messages.controller.js';
import { MessagesMemberData } from './messages.member-data.js';
import { MessagesService } from './messages.service.js';
import { MessagesSettings } from './messages.settings.js';

@Module({
  imports: [MongooseModule.forFeature([messageModel]), AttemptLimiterModule, QueueModule],
  controllers: [MessagesController, MessageNoticesController],
  providers: [
    MessagesSettings,
    MessagesService,
    MessagesMemberData,
    provideTemplates(messageTemplates),
  ],
})
export class MessagesModule {}
