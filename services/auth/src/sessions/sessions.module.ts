import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { LimitsModule } from '../limits/limits.module.js';
import { DevicesController } from './devices.controller.js';
import { sessionModel } from './session.schema.js';
import { SessionsMemberData } from './sessions.member-data.js';
import { SessionsService } from './sessions.service.js';

@Module({
  imports: [LimitsModule, MongooseModule.forFeature([sessionModel])],
  controllers: [DevicesController],
  providers: [SessionsService, SessionsMemberData],
  exports: [SessionsService],
})
export class SessionsModule {}
