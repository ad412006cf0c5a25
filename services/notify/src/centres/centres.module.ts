import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { QueueModule } from '../queue/queue.module.js';
import { RequestersModule } from '../requesters/requesters.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { CentreNoticesController } from './centre-notices.controller.js';
import { centreTemplates } from './centre.templates.js';

@Module({
  imports: [QueueModule, RequestersModule, KnownPartnersModule],
  controllers: [CentreNoticesController],
  providers: [provideTemplates(centreTemplates)],
})
export class CentresModule {}
