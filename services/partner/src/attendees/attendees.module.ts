import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { attendeeModel } from './attendee.schema.js';
import { AttendeesRepository } from './attendees.repository.js';
import { AttendeesService } from './attendees.service.js';

@Module({
  imports: [MongooseModule.forFeature([attendeeModel])],
  providers: [AttendeesService, AttendeesRepository],
  exports: [AttendeesService, AttendeesRepository],
})
export class AttendeesModule {}
