import { Module } from '@nestjs/common';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { MailModule } from '../mail/mail.module.js';
import { FailuresController } from './failures.controller.js';

@Module({
  imports: [DeliveriesModule, MailModule],
  controllers: [FailuresController],
})
export class FailuresModule {}
