import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { SiteModule } from '../site/site.module.js';
import { WhatsAppRoutes } from './whatsapp-routes.js';

@Module({
  imports: [LimitsModule, SiteModule],
  providers: [WhatsAppRoutes],
})
export class WhatsAppModule {}
