import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { CentresModule } from '../centres/centres.module.js';
import { hospitalListModel } from './hospital-list.schema.js';
import { HospitalsController } from './hospitals.controller.js';
import { HospitalsService } from './hospitals.service.js';

@Module({
  imports: [PlaceDirectoryModule, CentresModule, MongooseModule.forFeature([hospitalListModel])],
  controllers: [HospitalsController],
  providers: [HospitalsService],
  exports: [HospitalsService],
})
export class HospitalsModule {}
