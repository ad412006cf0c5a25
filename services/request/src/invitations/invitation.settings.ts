import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

@Injectable()
export class InvitationSettings extends settingsFrom(
  z.object({
    /** Thousands at once to old addresses would get the alerts treated as spam too. */
    INVITATIONS_PER_HOUR: z.coerce.number().int().positive().default(300),
  }),
) {}
