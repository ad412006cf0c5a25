import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

@Injectable()
export class SecondFactorSettings extends settingsFrom(
  z.object({ REQUIRE_ADMIN_TOTP: z.stringbool().default(false) }),
) {}
