import { Module } from '@nestjs/common';
import { AttendeesModule } from '../attendees/attendees.module.js';
import { CampsModule } from '../camps/camps.module.js';
import { CampDonationsController } from './camp-donations.controller.js';
import { CheckInController } from './check-in.controller.js';
import { CheckInMemberData } from './check-in.member-data.js';
import { CheckInService } from './check-in.service.js';
import { RestCheckService } from './rest-check.service.js';
import { WalkInsService } from './walk-ins.service.js';

@Module({
  imports: [AttendeesModule, CampsModule],
  controllers: [CheckInController, CampDonationsController],
  providers: [CheckInService, WalkInsService, RestCheckService, CheckInMemberData],
  exports: [CheckInService, RestCheckService],
})
export class CheckInModule {}
