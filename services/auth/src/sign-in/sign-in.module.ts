import { Module } from '@nestjs/common';
import { KnownPartnersModule } from '@veersetu/directories/known-partners';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CodesModule } from '../codes/codes.module.js';
import { ApiKeysModule } from '../keys/api-keys.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SecondFactorModule } from '../second-factor/second-factor.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { CodeSignInController } from './code-sign-in.controller.js';
import { SignInController } from './sign-in.controller.js';
import { SmsSignInPolicy } from './sms-sign-in.policy.js';

@Module({
  imports: [
    AttemptLimiterModule,
    KnownPartnersModule,
    AccountsModule,
    ApiKeysModule,
    CodesModule,
    LimitsModule,
    ProofsModule,
    SecondFactorModule,
    SessionsModule,
  ],
  controllers: [SignInController, CodeSignInController],
  providers: [SmsSignInPolicy],
})
export class SignInModule {}
