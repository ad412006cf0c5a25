import { Module } from '@nestjs/common';
import { AttendeesModule } from '../attendees/attendees.module.js';
import { CampsModule } from '../camps/camps.module.js';
import { CheckInModule } from '../check-in/check-in.module.js';
import { RostersController } from './rosters.controller.js';
import { RostersService } from './rosters.service.js';

@Module({
  imports: [AttendeesModule, CampsModule, CheckInModule],
  controllers: [RostersController],
  providers: [RostersService],
})
export class RostersModule {}
