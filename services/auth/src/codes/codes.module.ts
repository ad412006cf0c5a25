import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsModule } from '../accounts/accounts.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { CodeLimiter } from './code.limiter.js';
import { CodesController } from './codes.controller.js';
import { CodesMemberData } from './codes.member-data.js';
import { CodesService } from './codes.service.js';
import { signInCodeModel } from './sign-in-code.schema.js';

@Module({
  imports: [
    AccountsModule,
    AttemptLimiterModule,
    LimitsModule,
    MongooseModule.forFeature([signInCodeModel]),
  ],
  controllers: [CodesController],
  providers: [CodeLimiter, CodesService, CodesMemberData],
  exports: [CodesService],
})
export class CodesModule {}
