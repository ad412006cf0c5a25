import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PushModule } from '../push/push.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { WhatsAppModule } from '../whatsapp/whatsapp.module.js';
import { channelChoiceModel } from './channel-choice.schema.js';
import { ChannelsController } from './channels.controller.js';
import { ChannelsMemberData } from './channels.member-data.js';
import { ChannelsService } from './channels.service.js';

@Module({
  imports: [MongooseModule.forFeature([channelChoiceModel]), PushModule, SmsModule, WhatsAppModule],
  controllers: [ChannelsController],
  providers: [ChannelsService, ChannelsMemberData],
  exports: [ChannelsService],
})
export class ChannelsModule {}
