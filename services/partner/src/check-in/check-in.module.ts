import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttendeesModule } from '../attendees/attendees.module.js';
import { CampsModule } from '../camps/camps.module.js';
import { CampDonationsController } from './camp-donations.controller.js';
import { CheckInController } from './check-in.controller.js';
import { CheckInMemberData } from './check-in.member-data.js';
import { CheckInService } from './check-in.service.js';
import { counterDayModel } from './counter-day.schema.js';
import { DesksService } from './desks.service.js';
import { RestCheckService } from './rest-check.service.js';
import { WalkInsService } from './walk-ins.service.js';

@Module({
  imports: [AttendeesModule, CampsModule, MongooseModule.forFeature([counterDayModel])],
  controllers: [CheckInController, CampDonationsController],
  providers: [DesksService, CheckInService, WalkInsService, RestCheckService, CheckInMemberData],
  exports: [DesksService, WalkInsService, CheckInService, RestCheckService],
})
export class CheckInModule {}
