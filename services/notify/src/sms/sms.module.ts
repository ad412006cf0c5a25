import { Module } from '@nestjs/common';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { SmsAdapter } from './sms.adapter.js';
import { SmsSettings } from './sms.settings.js';
import { SmsWorker } from './sms.worker.js';

@Module({
  imports: [DeliveriesModule],
  providers: [SmsSettings, SmsAdapter, SmsWorker],
  exports: [SmsAdapter],
})
export class SmsModule {}
