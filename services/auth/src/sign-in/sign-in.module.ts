import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CodesModule } from '../codes/codes.module.js';
import { ApiKeysModule } from '../keys/api-keys.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SecondFactorModule } from '../second-factor/second-factor.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { CodeSignInController } from './code-sign-in.controller.js';
import { SignInController } from './sign-in.controller.js';

@Module({
  imports: [
    AccountsModule,
    ApiKeysModule,
    CodesModule,
    LimitsModule,
    ProofsModule,
    SecondFactorModule,
    SessionsModule,
  ],
  controllers: [SignInController, CodeSignInController],
})
export class SignInModule {}
