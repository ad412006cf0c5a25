import { Module } from '@nestjs/common';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { AlertNoticesController } from './alert-notices.controller.js';
import { alertTemplates } from './alert.templates.js';

@Module({
  imports: [QueueModule, DeliveriesModule],
  controllers: [AlertNoticesController],
  providers: [provideTemplates(alertTemplates)],
})
export class AlertsModule {}
