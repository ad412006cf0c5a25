import { Module } from '@nestjs/common';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { ApplicationNoticesController } from './application-notices.controller.js';
import { applicationTemplates } from './application.templates.js';

@Module({
  imports: [QueueModule],
  controllers: [ApplicationNoticesController],
  providers: [provideTemplates(applicationTemplates)],
})
export class ApplicationsModule {}
