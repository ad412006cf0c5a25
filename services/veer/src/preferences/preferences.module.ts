import { Module } from '@nestjs/common';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { PreferencesController } from './preferences.controller.js';

@Module({
  imports: [ProfilesModule],
  controllers: [PreferencesController],
})
export class PreferencesModule {}
