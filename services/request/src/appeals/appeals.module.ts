import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { FilingModule } from '../filing/filing.module.js';
import { PledgesModule } from '../pledges/pledges.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { AppealsController } from './appeals.controller.js';
import { NearbyAppealsController } from './nearby-appeals.controller.js';

/** A centre's appeals for its shelf. Each is a request with no patient, so its pledges need no rules of their own. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    AlertsModule,
    PledgesModule,
    FilingModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
  ],
  controllers: [AppealsController, NearbyAppealsController],
})
export class AppealsModule {}
