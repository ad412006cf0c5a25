import { Module } from '@nestjs/common';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AbuseModule } from '../abuse/abuse.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonationsModule } from '../donations/donations.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { DonorStatusController } from './donor-status.controller.js';
import { DonorStatusService } from './donor-status.service.js';

/** What a donor reads and changes about themselves. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    DonationsModule,
    AlertsModule,
    AbuseModule,
    PlaceDirectoryModule,
  ],
  controllers: [DonorStatusController],
  providers: [DonorStatusService],
})
export class DonorStatusModule {}
