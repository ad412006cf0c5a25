import { Module } from '@nestjs/common';
import { OriginService } from './origin.service.js';
import { RateLimiter } from './rate-limiter.js';
import { SharedLinkLimiter } from './shared-link-limiter.js';
import { UploadLimiter } from './upload-limiter.js';

@Module({
  providers: [OriginService, RateLimiter, SharedLinkLimiter, UploadLimiter],
  exports: [OriginService, RateLimiter, SharedLinkLimiter, UploadLimiter],
})
export class LimitsModule {}
