import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { DonorsModule } from '../donors/donors.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { DeferralsController } from './deferrals.controller.js';
import { DeferralsService } from './deferrals.service.js';

/** What follows when a blood centre turns a donor away. */
@Module({
  imports: [RequestsModule, DonorsModule, KnownPartnersModule],
  controllers: [DeferralsController],
  providers: [DeferralsService],
  exports: [DeferralsService],
})
export class DeferralsModule {}
