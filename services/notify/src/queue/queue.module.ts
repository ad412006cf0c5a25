import { Module } from '@nestjs/common';
import { ChannelsModule } from '../channels/channels.module.js';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { NotificationQueue } from './notification-queue.js';

@Module({
  imports: [DeliveriesModule, ChannelsModule],
  providers: [NotificationQueue],
  exports: [NotificationQueue],
})
export class QueueModule {}
