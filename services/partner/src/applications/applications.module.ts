import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { applicationModel } from './application.schema.js';
import { ApplicationsMemberData } from './applications.member-data.js';
import { ApplicationsService } from './applications.service.js';

@Module({
  imports: [MongooseModule.forFeature([applicationModel])],
  providers: [ApplicationsService, ApplicationsMemberData],
  exports: [ApplicationsService],
})
export class ApplicationsModule {}
