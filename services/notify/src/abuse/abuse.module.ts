import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { AbuseNoticesController } from './abuse-notices.controller.js';
import { abuseTemplates } from './abuse.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [AbuseNoticesController],
  providers: [provideTemplates(abuseTemplates)],
})
export class AbuseModule {}
