import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { SiteModule } from '@veersetu/directories/site.module';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ProofsModule } from '../proofs/proofs.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { SecondFactorController } from './second-factor.controller.js';
import { SecondFactorMemberData } from './second-factor.member-data.js';
import { secondFactorModel } from './second-factor.schema.js';
import { SecondFactorService } from './second-factor.service.js';
import { SecondFactorSettings } from './second-factor.settings.js';

@Module({
  imports: [
    AccountsModule,
    AttemptLimiterModule,
    ProofsModule,
    SessionsModule,
    SiteModule,
    MongooseModule.forFeature([secondFactorModel]),
  ],
  controllers: [SecondFactorController],
  providers: [SecondFactorService, SecondFactorSettings, SecondFactorMemberData],
  exports: [SecondFactorService],
})
export class SecondFactorModule {}
