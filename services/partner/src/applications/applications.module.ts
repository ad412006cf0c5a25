import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { applicationModel } from './application.schema.js';
import { ApplicationsController } from './applications.controller.js';
import { ApplicationsMemberData } from './applications.member-data.js';
import { ApplicationsService } from './applications.service.js';

@Module({
  imports: [MongooseModule.forFeature([applicationModel])],
  controllers: [ApplicationsController],
  providers: [ApplicationsService, ApplicationsMemberData],
  exports: [ApplicationsService],
})
export class ApplicationsModule {}
