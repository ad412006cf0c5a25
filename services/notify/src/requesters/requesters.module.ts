import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { RequesterNoticesController } from './requester-notices.controller.js';
import { requesterTemplates } from './requester.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [RequesterNoticesController],
  providers: [provideTemplates(requesterTemplates)],
})
export class RequestersModule {}
