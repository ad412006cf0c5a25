import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { Site } from '@veersetu/directories/site';
import { SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import { GatewaySettings } from '../settings/gateway.settings.js';

@Injectable()
export class SiteService {
  readonly details: Reply<'getSite'>;

  constructor(site: Site, settings: GatewaySettings) {
    this.details = {
      ...site.details,
      name: site.name,
      logoUrl: site.logo && SITE_LOGO_PATH,
      ipSources: settings.IP_SOURCES,
      mapTiles: { url: settings.MAP_TILES_URL, attribution: settings.MAP_ATTRIBUTION },
    };
  }
}
