import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { SiteModule } from '../site/site.module.js';
import { CallbackRoutes } from './callback-routes.js';

@Module({
  imports: [LimitsModule, SiteModule],
  providers: [CallbackRoutes],
})
export class CallbacksModule {}
