import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { BouncesController, usedSignatureModel } from './bounces.controller.js';
import { BounceSettings } from './bounces.settings.js';
import { MailDelayMetric } from './mail-delay.metric.js';
import { MailMemberData } from './mail.member-data.js';
import { MailSettings } from './mail.settings.js';
import { MailWorker } from './mail.worker.js';
import { SmtpAdapter } from './smtp.adapter.js';
import { suppressionModel, SuppressionsService } from './suppressions.service.js';

@Module({
  imports: [MongooseModule.forFeature([suppressionModel, usedSignatureModel]), DeliveriesModule],
  controllers: [BouncesController],
  providers: [
    MailSettings,
    BounceSettings,
    SmtpAdapter,
    SuppressionsService,
    MailWorker,
    MailDelayMetric,
    MailMemberData,
  ],
  exports: [SuppressionsService],
})
export class MailModule {}
