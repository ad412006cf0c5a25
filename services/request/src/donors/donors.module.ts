import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DonorScoresService } from './donor-scores.service.js';
import { donorModel } from './donor.schema.js';
import { DonorsMemberData } from './donors.member-data.js';
import { DonorsRepository } from './donors.repository.js';
import { guestModel } from './guest.schema.js';
import { GuestsRepository } from './guests.repository.js';
import { RescoreWorker } from './rescore.worker.js';
import { RestEndsWorker } from './rest-ends.worker.js';

/** This service's own record of each donor. */
@Module({
  imports: [MongooseModule.forFeature([donorModel, guestModel])],
  providers: [
    DonorsRepository,
    GuestsRepository,
    DonorScoresService,
    RestEndsWorker,
    RescoreWorker,
    DonorsMemberData,
  ],
  exports: [DonorsRepository, DonorScoresService, GuestsRepository],
})
export class DonorsModule {}
