import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { RequestsModule } from '../requests/requests.module.js';
import { CaseReportsController } from './case-reports.controller.js';

@Module({ imports: [RequestsModule, KnownPartnersModule], controllers: [CaseReportsController] })
export class ReportsModule {}
