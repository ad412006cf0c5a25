import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { RequestsModule } from '../requests/requests.module.js';
import { IntegratorsController } from './integrators.controller.js';

/** The calls of a partner's own system. */
@Module({
  imports: [RequestsModule, KnownPartnersModule],
  controllers: [IntegratorsController],
})
export class IntegratorsModule {}
