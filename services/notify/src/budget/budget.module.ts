import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { BudgetService } from './budget.service.js';
import { BudgetSettings } from './budget.settings.js';
import { SpendingController } from './spending.controller.js';
import { donatedUnitModel, spendingModel } from './spending.schema.js';

@Module({
  imports: [MongooseModule.forFeature([spendingModel, donatedUnitModel]), DeliveriesModule],
  controllers: [SpendingController],
  providers: [BudgetSettings, BudgetService],
  exports: [BudgetSettings, BudgetService],
})
export class BudgetModule {}
