import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { centreDetailsModel } from './centre-details.schema.js';
import { centreListModel } from './centre-list.schema.js';
import { CentresController } from './centres.controller.js';
import { CentresService } from './centres.service.js';

@Module({
  imports: [PlaceDirectoryModule, MongooseModule.forFeature([centreListModel, centreDetailsModel])],
  controllers: [CentresController],
  providers: [CentresService],
  exports: [CentresService],
})
export class CentresModule {}
