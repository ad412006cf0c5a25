import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { networkAnswerModel, networkSearchModel } from './network-search.schema.js';
import { NetworkSearchesService } from './network-searches.service.js';
import { NetworkSearchesWorker } from './network-searches.worker.js';
import { UhiAdapter } from './uhi.adapter.js';
import { UhiController } from './uhi.controller.js';
import { UhiSettings } from './uhi.settings.js';

@Module({
  imports: [MongooseModule.forFeature([networkSearchModel, networkAnswerModel])],
  controllers: [UhiController],
  providers: [UhiSettings, UhiAdapter, NetworkSearchesService, NetworkSearchesWorker],
  exports: [NetworkSearchesService],
})
export class UhiModule {}
