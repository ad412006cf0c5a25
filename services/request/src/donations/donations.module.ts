import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { ConfirmationsService } from './confirmations.service.js';
import { donationModel } from './donation.schema.js';
import { DonationsController } from './donations.controller.js';
import { DonationsMemberData } from './donations.member-data.js';
import { DonationsService } from './donations.service.js';
import { ReissuesController } from './reissues.controller.js';
import { RevocationsController } from './revocations.controller.js';

/** What was given, and on whose word. */
@Module({
  imports: [RequestsModule, DonorsModule, MongooseModule.forFeature([donationModel])],
  controllers: [DonationsController, RevocationsController, ReissuesController],
  providers: [DonationsService, ConfirmationsService, DonationsMemberData],
  exports: [DonationsService],
})
export class DonationsModule {}
