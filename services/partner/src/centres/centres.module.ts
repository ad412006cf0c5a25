import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { placesProvider } from '@veersetu/platform/boot/platform.module';
import { centreListModel } from './centre-list.schema.js';
import { CentresController } from './centres.controller.js';
import { CentresService } from './centres.service.js';

@Module({
  imports: [MongooseModule.forFeature([centreListModel])],
  controllers: [CentresController],
  providers: [CentresService, placesProvider],
  exports: [CentresService],
})
export class CentresModule {}
