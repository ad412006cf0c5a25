import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

@Injectable()
export class AccountsSettings extends settingsFrom(
  z.object({ STRICT_ACCOUNT_CHECKS: z.stringbool().default(false) }),
) {}
