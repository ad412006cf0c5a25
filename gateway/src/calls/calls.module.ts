import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { PrivacyModule } from '../privacy/privacy.module.js';
import { SiteModule } from '../site/site.module.js';
import { CallRoutes } from './call-routes.js';
import { GatewayHandlers } from './gateway-handlers.js';

@Module({
  imports: [LimitsModule, PrivacyModule, SiteModule],
  providers: [CallRoutes, GatewayHandlers],
})
export class CallsModule {}
