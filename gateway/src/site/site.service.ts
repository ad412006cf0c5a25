import { readFileSync } from 'node:fs';
import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import { siteDetails } from '@veersetu/contracts/calls/site';
import { StartupError } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';
import { GatewaySettings } from '../settings/gateway.settings.js';

function readSiteFile(path: string | undefined): z.output<typeof siteDetails> {
  try {
    // `trim` also drops the byte order mark that Notepad writes.
    return siteDetails.parse(path ? JSON.parse(readFileSync(path, 'utf8').trim()) : {});
  } catch (error) {
    const fault = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new StartupError(`SITE_FILE (${path ?? ''}) cannot be used:\n${fault}`);
  }
}

@Injectable()
export class SiteService {
  readonly details: Reply<'getSite'>;

  constructor(settings: GatewaySettings) {
    this.details = {
      ...readSiteFile(settings.SITE_FILE),
      ipSources: settings.IP_SOURCES,
      mapTiles: { url: settings.MAP_TILES_URL, attribution: settings.MAP_ATTRIBUTION },
    };
  }
}
