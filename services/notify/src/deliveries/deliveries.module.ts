import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { TemplatesModule } from '../templates/templates.module.js';
import { DeliveriesMemberData } from './deliveries.member-data.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryRepository } from './delivery.repository.js';
import { deliveryModel } from './delivery.schema.js';
import { FirstAlertMetric, unalertedModel } from './first-alert.metric.js';

@Module({
  imports: [MongooseModule.forFeature([deliveryModel, unalertedModel]), TemplatesModule],
  providers: [DeliveryRepository, DeliveriesService, FirstAlertMetric, DeliveriesMemberData],
  exports: [DeliveryRepository, DeliveriesService, FirstAlertMetric],
})
export class DeliveriesModule {}
