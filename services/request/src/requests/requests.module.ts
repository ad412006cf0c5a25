import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { RequestChanges } from '@veersetu/platform/redis/request-changes';
import { DonorsModule } from '../donors/donors.module.js';
import { FormsModule } from '../forms/forms.module.js';
import { CaseRowPresenter } from './case-row.presenter.js';
import { DonorChangesService } from './donor-changes.service.js';
import { knownCentreModel } from './known-centre.schema.js';
import { KnownCentresRepository } from './known-centres.repository.js';
import { RequestAuditService } from './request-audit.service.js';
import { RequestTimersWorker } from './request-timers.worker.js';
import { RequestPolicy } from './request.policy.js';
import { RequestPresenter } from './request.presenter.js';
import { requestModel } from './request.schema.js';
import { RequestsController } from './requests.controller.js';
import { RequestsMemberData } from './requests.member-data.js';
import { RequestsRepository } from './requests.repository.js';
import { RequestsService } from './requests.service.js';
import { RetentionWorker } from './retention.worker.js';
import { SearchMarksService } from './search-marks.service.js';
import { SearchMarksWorker } from './search-marks.worker.js';

const EXPORTED = [
  KnownCentresRepository,
  RequestsService,
  RequestsRepository,
  RequestPolicy,
  RequestAuditService,
  RequestPresenter,
  DonorChangesService,
  SearchMarksService,
  CaseRowPresenter,
  RetentionWorker,
];

/** A request's life, and who may see it. Every write to a request goes through here. */
@Module({
  imports: [
    DonorsModule,
    FormsModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([requestModel, knownCentreModel]),
  ],
  controllers: [RequestsController],
  providers: [
    ...EXPORTED,
    RequestChanges,
    RequestTimersWorker,
    SearchMarksWorker,
    RequestsMemberData,
  ],
  exports: EXPORTED,
})
export class RequestsModule {}
