import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

@Injectable()
export class MessagesSettings extends settingsFrom(
  z.object({
    /** Where contact messages and issue reports go. Without it, to every administrator. */
    TEAM_INBOX: z.email({ error: 'must be an e-mail address' }).optional(),
  }),
) {}
