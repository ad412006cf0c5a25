import { Module } from '@nestjs/common';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { MembersController } from './members.controller.js';

@Module({
  imports: [ProfilesModule],
  controllers: [MembersController],
})
export class MembersModule {}
