import { Module } from '@nestjs/common';
import { MongooseModule } from '@nestjs/mongoose';
import { AttemptLimiterModule } from '@veersetu/platform/limits/attempt-limiter';
import { knownPlaceModel } from './known-place.schema.js';
import { KnownPlacesService } from './known-places.service.js';
import { LimitsMemberData } from './limits.member-data.js';
import { PasswordGuessLimiter } from './password-guess.limiter.js';
import { ResetMailLimiter } from './reset-mail.limiter.js';

@Module({
  imports: [AttemptLimiterModule, MongooseModule.forFeature([knownPlaceModel])],
  providers: [KnownPlacesService, PasswordGuessLimiter, ResetMailLimiter, LimitsMemberData],
  exports: [KnownPlacesService, PasswordGuessLimiter, ResetMailLimiter],
})
export class LimitsModule {}
