import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { DeferralsModule } from '../deferrals/deferrals.module.js';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { ClaimsController } from './claims.controller.js';
import { CounterController } from './counter.controller.js';
import { CounterPresenter } from './counter.presenter.js';

/** A blood centre's side of the requests at it: who is coming, and which requests are its own. */
@Module({
  imports: [
    RequestsModule,
    DonorsModule,
    DeferralsModule,
    KnownPartnersModule,
    PlaceDirectoryModule,
  ],
  controllers: [CounterController, ClaimsController],
  providers: [CounterPresenter],
})
export class CounterModule {}
