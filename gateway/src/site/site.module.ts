import { Module } from '@nestjs/common';
import { readSite, Site } from '@veersetu/directories/site';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { SiteService } from './site.service.js';

@Module({
  providers: [
    {
      provide: Site,
      useFactory: (it: AppSettings) => readSite(it.SITE_FILE),
      inject: [AppSettings],
    },
    SiteService,
  ],
  exports: [Site, SiteService],
})
export class SiteModule {}
