import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { CentresModule } from '../centres/centres.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { UhiModule } from '../uhi/uhi.module.js';
import { StockSearchService } from './stock-search.service.js';
import { stockSignalModel } from './stock-signal.schema.js';
import { StockSignalsService } from './stock-signals.service.js';
import { StockController } from './stock.controller.js';

@Module({
  imports: [
    CentresModule,
    PartnersModule,
    PlaceDirectoryModule,
    UhiModule,
    MongooseModule.forFeature([stockSignalModel]),
  ],
  controllers: [StockController],
  providers: [StockSearchService, StockSignalsService],
})
export class StockModule {}
