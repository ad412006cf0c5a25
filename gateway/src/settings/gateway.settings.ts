import { Injectable } from '@nestjs/common';
import { commaSeparated } from '@veersetu/platform/settings/settings';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

const MAX_IP_SOURCES = 6;

@Injectable()
export class GatewaySettings extends settingsFrom(
  z.object({
    TRUST_PROXY: z.coerce.number().int().min(0).default(0),
    IP_SOURCES: commaSeparated
      .pipe(z.array(z.string().regex(/^(\/|https?:\/\/)/)).max(MAX_IP_SOURCES))
      .default(['/v4/ip']),
    MAP_TILES_URL: z
      .string()
      .regex(/^https?:\/\/[^/{]+\//, 'must be an address with a fixed host')
      .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
    MAP_ATTRIBUTION: z.string().default('© OpenStreetMap contributors'),
  }),
) {}
