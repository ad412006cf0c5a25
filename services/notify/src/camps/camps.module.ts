import { Module } from '@nestjs/common';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { CampNoticesController } from './camp-notices.controller.js';
import { campTemplates } from './camp.templates.js';

@Module({
  imports: [QueueModule, DeliveriesModule],
  controllers: [CampNoticesController],
  providers: [provideTemplates(campTemplates)],
})
export class CampsModule {}
