import { Module } from '@nestjs/common';
import { ChannelsModule } from '../channels/channels.module.js';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { provideTemplates } from '../templates/template-registry.js';
import { AlertNoticesController } from './alert-notices.controller.js';
import { alertTemplates } from './alert.templates.js';

@Module({
  imports: [QueueModule, ChannelsModule, DeliveriesModule],
  controllers: [AlertNoticesController],
  providers: [provideTemplates(alertTemplates)],
})
export class AlertsModule {}
