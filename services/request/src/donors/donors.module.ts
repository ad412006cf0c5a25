import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { donorModel } from './donor.schema.js';
import { DonorsMemberData } from './donors.member-data.js';
import { DonorsRepository } from './donors.repository.js';
import { RestEndsWorker } from './rest-ends.worker.js';

/** This service's own record of each donor. */
@Module({
  imports: [MongooseModule.forFeature([donorModel])],
  providers: [DonorsRepository, RestEndsWorker, DonorsMemberData],
  exports: [DonorsRepository],
})
export class DonorsModule {}
