import { existsSync } from 'node:fs';
import { Module } from '@nestjs/common';
import { Log } from '@veersetu/platform/logs/log';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { readSite, Site } from './site.js';

/** Only the gateway once read SITE_FILE, so a cluster may set it for all and mount it there alone. */
async function readIfMounted({ SITE_FILE }: AppSettings, log: Log): Promise<Site> {
  if (!SITE_FILE || existsSync(SITE_FILE)) return readSite(SITE_FILE);
  log.warn(`SITE_FILE (${SITE_FILE}) is not here, so this service uses none of its details`);
  return new Site();
}

/** For the services that write the operator's name. */
@Module({
  providers: [{ provide: Site, useFactory: readIfMounted, inject: [AppSettings, Log] }],
  exports: [Site],
})
export class SiteModule {}
