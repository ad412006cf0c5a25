import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

const MIN_SECRET_LENGTH = 16;

@Injectable()
export class BounceSettings extends settingsFrom(
  z.object({ BOUNCE_SECRET: z.string().min(MIN_SECRET_LENGTH).optional() }),
) {}
