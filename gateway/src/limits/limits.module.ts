import { Module } from '@nestjs/common';
import { OriginService } from './origin.service.js';
import { RateLimiter } from './rate-limiter.js';

@Module({
  providers: [OriginService, RateLimiter],
  exports: [OriginService, RateLimiter],
})
export class LimitsModule {}
