import { Module } from '@nestjs/common';
import { SiteModule } from '../site/site.module.js';
import { PageRenderer } from './page.renderer.js';
import { WebAppRoutes } from './web-app-routes.js';

@Module({
  imports: [SiteModule],
  providers: [WebAppRoutes, PageRenderer],
})
export class WebModule {}
