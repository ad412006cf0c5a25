import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { ApplicationsModule } from '../applications/applications.module.js';
import { AttendeesModule } from '../attendees/attendees.module.js';
import { AttendanceService } from './attendance.service.js';
import { CampPresenter } from './camp.presenter.js';
import { campModel } from './camp.schema.js';
import { CampsController } from './camps.controller.js';
import { CampsMemberData } from './camps.member-data.js';
import { CampsService } from './camps.service.js';
import { VolunteersService } from './volunteers.service.js';

@Module({
  imports: [
    ApplicationsModule,
    AttendeesModule,
    PlaceDirectoryModule,
    MongooseModule.forFeature([campModel]),
  ],
  controllers: [CampsController],
  providers: [CampsService, AttendanceService, VolunteersService, CampPresenter, CampsMemberData],
  exports: [CampsService, VolunteersService],
})
export class CampsModule {}
