import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { BudgetModule } from '../budget/budget.module.js';
import { DeliveriesModule } from '../deliveries/deliveries.module.js';
import { PushModule } from '../push/push.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { WhatsAppModule } from '../whatsapp/whatsapp.module.js';
import { AlertRoutingService } from './alert-routing.service.js';
import { channelAnswersModel } from './channel-answers.schema.js';
import { channelChoiceModel } from './channel-choice.schema.js';
import { ChannelsController } from './channels.controller.js';
import { ChannelsMemberData } from './channels.member-data.js';
import { ChannelsService } from './channels.service.js';

@Module({
  imports: [
    MongooseModule.forFeature([channelChoiceModel, channelAnswersModel]),
    BudgetModule,
    DeliveriesModule,
    PushModule,
    SmsModule,
    WhatsAppModule,
  ],
  controllers: [ChannelsController],
  providers: [ChannelsService, AlertRoutingService, ChannelsMemberData],
  exports: [ChannelsService, AlertRoutingService],
})
export class ChannelsModule {}
