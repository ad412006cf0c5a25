import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AlertDeliveriesRepository } from './alert-deliveries.repository.js';
import { TemplatesModule } from '../templates/templates.module.js';
import { ChannelProblemsService, seenProblemModel } from './channel-problems.service.js';
import { DeliveriesMemberData } from './deliveries.member-data.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryRepository } from './delivery.repository.js';
import { deliveryModel } from './delivery.schema.js';
import { FirstAlertMetric, unalertedModel } from './first-alert.metric.js';
import { AlertProgressService } from './alert-progress.service.js';

@Module({
  imports: [
    MongooseModule.forFeature([deliveryModel, unalertedModel, seenProblemModel]),
    TemplatesModule,
  ],
  providers: [
    AlertProgressService,
    AlertDeliveriesRepository,
    DeliveryRepository,
    DeliveriesService,
    ChannelProblemsService,
    FirstAlertMetric,
    DeliveriesMemberData,
  ],
  exports: [
    AlertProgressService,
    AlertDeliveriesRepository,
    DeliveryRepository,
    DeliveriesService,
    ChannelProblemsService,
    FirstAlertMetric,
  ],
})
export class DeliveriesModule {}
