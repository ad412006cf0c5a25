import { PlaceDirectoryModule } from '@veersetu/directories/place-directory.module';
import { Module } from '@nestjs/common';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { PreferencesController } from './preferences.controller.js';

@Module({
  imports: [ProfilesModule, PlaceDirectoryModule],
  controllers: [PreferencesController],
})
export class PreferencesModule {}
