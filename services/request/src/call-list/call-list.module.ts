import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ContactsModule } from '../contacts/contacts.module.js';
import { DonationsModule } from '../donations/donations.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { MatchingModule } from '../matching/matching.module.js';
import { PledgesModule } from '../pledges/pledges.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { CallListController } from './call-list.controller.js';
import { CallListMemberData } from './call-list.member-data.js';
import { CallListService } from './call-list.service.js';
import { callModel } from './call.schema.js';
import { CandidatesService } from './candidates.service.js';
import { OutcomesService } from './outcomes.service.js';
import { switchboardModel } from './switchboard.schema.js';

/** Whom a helpline rings when alerts bring nobody, and what comes of each call. */
@Module({
  imports: [
    ContactsModule,
    RequestsModule,
    PledgesModule,
    DonorsModule,
    DonationsModule,
    AlertsModule,
    MatchingModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([callModel, switchboardModel]),
  ],
  controllers: [CallListController],
  providers: [CallListService, CandidatesService, OutcomesService, CallListMemberData],
})
export class CallListModule {}
