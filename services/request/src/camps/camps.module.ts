import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonationsModule } from '../donations/donations.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { MatchingModule } from '../matching/matching.module.js';
import { campAppealModel } from './camp-appeal.schema.js';
import { CampInvitationsWorker } from './camp-invitations.worker.js';
import { CampsController } from './camps.controller.js';

/** Invites donors to the camps that `partner` lists, and records what they gave there. */
@Module({
  imports: [
    MatchingModule,
    AlertsModule,
    DonationsModule,
    DonorsModule,
    MongooseModule.forFeature([campAppealModel]),
  ],
  controllers: [CampsController],
  providers: [CampInvitationsWorker],
})
export class CampsModule {}
