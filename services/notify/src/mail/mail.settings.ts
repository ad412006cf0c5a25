import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

@Injectable()
export class MailSettings extends settingsFrom(
  z.object({
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' }),
    MAIL_FROM: z.string().includes('@', { error: 'must hold an e-mail address' }).optional(),

    /** Mails a second, over all replicas together. */
    MAIL_RATE: z.coerce.number().positive().default(14),
  }),
) {}
