import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LinksModule } from '../links/links.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { PasswordsController } from './passwords.controller.js';

@Module({
  imports: [AccountsModule, LimitsModule, LinksModule, ProofsModule, SessionsModule],
  controllers: [PasswordsController],
})
export class PasswordsModule {}
