import { Module } from '@nestjs/common';
import { CentresModule } from '../centres/centres.module.js';
import { HospitalsModule } from '../hospitals/hospitals.module.js';
import { ListImportsController } from './list-imports.controller.js';
import { ListImportsService } from './list-imports.service.js';

@Module({
  imports: [CentresModule, HospitalsModule],
  controllers: [ListImportsController],
  providers: [ListImportsService],
})
export class ListImportsModule {}
