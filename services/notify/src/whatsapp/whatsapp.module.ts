import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { BudgetModule } from '../budget/budget.module.js';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { OptInsController } from './opt-ins.controller.js';
import { optInModel, OptInsService } from './opt-ins.service.js';
import { WhatsAppAdapter } from './whatsapp.adapter.js';
import { WhatsAppSettings } from './whatsapp.settings.js';
import { WhatsAppWorker } from './whatsapp.worker.js';

@Module({
  imports: [MongooseModule.forFeature([optInModel]), DeliveriesModule, BudgetModule],
  controllers: [OptInsController],
  providers: [WhatsAppSettings, WhatsAppAdapter, OptInsService, WhatsAppWorker],
  exports: [WhatsAppSettings, WhatsAppAdapter, OptInsService],
})
export class WhatsAppModule {}
