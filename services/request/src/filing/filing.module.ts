import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { FormsModule } from '../forms/forms.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { AllowancesService } from './allowances.service.js';
import { AmendmentsService } from './amendments.service.js';
import { ClosingService } from './closing.service.js';
import { FilingController } from './filing.controller.js';
import { FilingMemberData } from './filing.member-data.js';
import { HospitalsService } from './hospitals.service.js';
import { requesterModel } from './requester.schema.js';
import { SubmissionsService } from './submissions.service.js';

/** Asking for blood, and amending or cancelling what was asked. */
@Module({
  imports: [
    RequestsModule,
    FormsModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([requesterModel]),
  ],
  controllers: [FilingController],
  providers: [
    SubmissionsService,
    AmendmentsService,
    ClosingService,
    AllowancesService,
    HospitalsService,
    FilingMemberData,
  ],
  exports: [SubmissionsService, AllowancesService, HospitalsService],
})
export class FilingModule {}
