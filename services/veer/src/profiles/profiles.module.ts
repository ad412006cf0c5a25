import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { ProfileFormService } from './profile-form.service.js';
import { profileModel } from './profile.schema.js';
import { ProfilesController } from './profiles.controller.js';
import { ProfilesMemberData } from './profiles.member-data.js';
import { ProfilesService } from './profiles.service.js';

@Module({
  imports: [PlaceDirectoryModule, MongooseModule.forFeature([profileModel])],
  controllers: [ProfilesController],
  providers: [ProfilesService, ProfileFormService, ProfilesMemberData],
  exports: [ProfilesService],
})
export class ProfilesModule {}
