import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { MembersController } from './members.controller.js';

@Module({
  imports: [AccountsModule, SessionsModule],
  controllers: [MembersController],
})
export class MembersModule {}
