import { defineService } from '@veersetu/platform/boot/define-service';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { MembersModule } from './members/members.module.js';
import { PlacesModule } from './places/places.module.js';
import { PreferencesModule } from './preferences/preferences.module.js';
import { ProfilesModule } from './profiles/profiles.module.js';

export const veerApp = defineService({
  name: 'veer',
  modules: [
    ProfilesModule,
    PreferencesModule,
    MembersModule,
    PlacesModule,
    MemberDataModule.for('veer'),
  ],
});
