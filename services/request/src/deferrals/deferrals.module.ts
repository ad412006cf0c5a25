import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { carriedDeferralModel } from './carried-deferral.schema.js';
import { CarriedDeferralsService } from './carried-deferrals.service.js';
import { DeferralsController } from './deferrals.controller.js';
import { DeferralsService } from './deferrals.service.js';

/** What follows when a blood centre turns a donor away. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    KnownPartnersModule,
    MongooseModule.forFeature([carriedDeferralModel]),
  ],
  controllers: [DeferralsController],
  providers: [DeferralsService, CarriedDeferralsService],
  exports: [DeferralsService, CarriedDeferralsService],
})
export class DeferralsModule {}
