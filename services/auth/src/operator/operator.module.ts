import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { OperatorController } from './operator.controller.js';

@Module({
  imports: [AccountsModule, SessionsModule],
  controllers: [OperatorController],
})
export class OperatorModule {}
