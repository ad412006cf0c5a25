import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { defineService } from '@veersetu/platform/boot/define-service';
import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { MembersController } from './members/members.controller.js';
import { PlacesController } from './places/places.controller.js';
import { PreferencesController } from './preferences/preferences.controller.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { ProfileForm } from './profiles/profile-form.js';
import { profileModel } from './profiles/profile.schema.js';
import { ProfilesController } from './profiles/profiles.controller.js';
import { Profiles } from './profiles/profiles.js';

@Module({
  imports: [PlaceDirectoryModule, MongooseModule.forFeature([profileModel])],
  controllers: [
    ProfilesController,
    PreferencesController,
    PlacesController,
    MembersController,
    PrivacyController,
  ],
  providers: [Profiles, ProfileForm],
})
class VeerModule {}

export const veerApp = defineService({ name: 'veer', modules: [VeerModule] });
