import { Module } from '@nestjs/common';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CodesModule } from '../codes/codes.module.js';
import { FailedAttemptLogger } from './failed-attempt.logger.js';
import { ProofsService } from './proofs.service.js';

@Module({
  imports: [AccountsModule, AttemptLimiterModule, CodesModule],
  providers: [ProofsService, FailedAttemptLogger],
  exports: [ProofsService, FailedAttemptLogger],
})
export class ProofsModule {}
