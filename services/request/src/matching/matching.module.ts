import { Module } from '@nestjs/common';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { DistrictsService } from './districts.service.js';
import { DonorSearchService } from './donor-search.service.js';
import { ListingsService } from './listings.service.js';
import { PriorsService } from './priors.service.js';
import { ShelfWavesService } from './shelf-waves.service.js';
import { TestPledgesService } from './test-pledges.service.js';
import { UndeliveredAlertsController } from './undelivered-alerts.controller.js';
import { WavesWorker } from './waves.worker.js';

/** Chooses whom to alert, and when. */
@Module({
  imports: [RequestsModule, DonorsModule, AlertsModule, PlaceDirectoryModule],
  controllers: [UndeliveredAlertsController],
  providers: [
    WavesWorker,
    ShelfWavesService,
    DonorSearchService,
    DistrictsService,
    ListingsService,
    PriorsService,
    TestPledgesService,
  ],
  exports: [DonorSearchService, PriorsService],
})
export class MatchingModule {}
