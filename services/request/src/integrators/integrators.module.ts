import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { FilingModule } from '../filing/filing.module.js';
import { RequestsModule } from '../requests/requests.module.js';
import { IntegratorsController } from './integrators.controller.js';
import { PartnerFilingsService } from './partner-filings.service.js';

/** The calls of a partner's own system. */
@Module({
  imports: [RequestsModule, FilingModule, KnownPartnersModule],
  controllers: [IntegratorsController],
  providers: [PartnerFilingsService],
})
export class IntegratorsModule {}
