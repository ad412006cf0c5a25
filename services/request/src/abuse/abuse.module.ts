import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { AbuseMemberData } from './abuse.member-data.js';
import { viewerModel } from './contact-view.schema.js';
import { ContactViewsService } from './contact-views.service.js';
import { FlagsController } from './flags.controller.js';
import { HoldsService } from './holds.service.js';
import { OldRecordsWorker } from './old-records.worker.js';
import { patientMarkModel } from './patient-mark.schema.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';
import { reviewModel } from './review.schema.js';
import { ReviewsController } from './reviews.controller.js';
import { SamePatientService } from './same-patient.service.js';

/** The limit on contacts, reports, holds and flags. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    AlertsModule,
    MongooseModule.forFeature([viewerModel, reviewModel, patientMarkModel]),
  ],
  controllers: [ReportsController, ReviewsController, FlagsController],
  providers: [
    ContactViewsService,
    ReportsService,
    HoldsService,
    SamePatientService,
    OldRecordsWorker,
    AbuseMemberData,
  ],
  exports: [ContactViewsService, HoldsService],
})
export class AbuseModule {}
