import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { PhoneMarksWorker } from './phone-marks.worker.js';
import { ProfileFormService } from './profile-form.service.js';
import { ProfileSearchService } from './profile-search.service.js';
import { profileModel } from './profile.schema.js';
import { ProfilesController } from './profiles.controller.js';
import { ProfilesMemberData } from './profiles.member-data.js';
import { ProfilesService } from './profiles.service.js';
import { ProvedPhoneController } from './proved-phone.controller.js';
import { ProfileFragmentsWorker } from './profile-fragments.worker.js';

@Module({
  imports: [PlaceDirectoryModule, MongooseModule.forFeature([profileModel])],
  controllers: [ProvedPhoneController, ProfilesController],
  providers: [
    ProfileFragmentsWorker,
    ProfileSearchService,
    ProfilesService,
    ProfileFormService,
    PhoneMarksWorker,
    ProfilesMemberData,
  ],
  exports: [ProfileSearchService, ProfilesService],
})
export class ProfilesModule {}
