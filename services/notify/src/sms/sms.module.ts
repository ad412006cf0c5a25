import { Module } from '@nestjs/common';
import { BudgetModule } from '../budget/budget.module.js';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { SmsAdapter } from './sms.adapter.js';
import { SmsController } from './sms.controller.js';
import { SmsSettings } from './sms.settings.js';
import { SmsWorker } from './sms.worker.js';

@Module({
  imports: [DeliveriesModule, BudgetModule],
  controllers: [SmsController],
  providers: [SmsSettings, SmsAdapter, SmsWorker],
  exports: [SmsAdapter],
})
export class SmsModule {}
