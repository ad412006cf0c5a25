import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { DonorsModule } from '../donors/donors.module.js';
import { alertModel } from './alert.schema.js';
import { AlertsMemberData } from './alerts.member-data.js';
import { AlertsService } from './alerts.service.js';
import { TrackRecordsService } from './track-records.service.js';
import { OldAlertsWorker } from './old-alerts.worker.js';

/** Who has been asked about what, and how they answered. */
@Module({
  imports: [DonorsModule, PlaceDirectoryModule, MongooseModule.forFeature([alertModel])],
  providers: [AlertsService, TrackRecordsService, AlertsMemberData, OldAlertsWorker],
  exports: [AlertsService, TrackRecordsService],
})
export class AlertsModule {}
