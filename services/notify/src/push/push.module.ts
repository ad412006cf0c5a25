import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { HttpModule } from '../http/http.module.js';
import { pushDeviceModel } from './push-device.schema.js';
import { PushDevicesService } from './push-devices.service.js';
import { PushHttpClient, PushSettings } from './push-http-client.js';
import { PushWorker } from './push.worker.js';
import { pushKeysModel, VapidService } from './vapid.service.js';

@Module({
  imports: [
    MongooseModule.forFeature([pushDeviceModel, pushKeysModel]),
    DeliveriesModule,
    HttpModule,
  ],
  providers: [PushSettings, PushHttpClient, VapidService, PushDevicesService, PushWorker],
  exports: [PushDevicesService, VapidService],
})
export class PushModule {}
