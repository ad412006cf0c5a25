import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

const NEEDED_TOGETHER = [
  'WHATSAPP_PHONE_ID',
  'WHATSAPP_TOKEN',
  'WHATSAPP_APP_SECRET',
  'WHATSAPP_VERIFY_TOKEN',
] as const;

@Injectable()
export class WhatsAppSettings extends settingsFrom(
  z
    .object({
      WHATSAPP_API_URL: z.url({ protocol: /^https?$/ }).default('https://graph.facebook.com/v23.0'),
      WHATSAPP_PHONE_ID: z.string().optional(),
      WHATSAPP_TOKEN: z.string().optional(),
      WHATSAPP_APP_SECRET: z.string().optional(),
      WHATSAPP_VERIFY_TOKEN: z.string().optional(),
    })
    .superRefine((settings, context) => {
      const missing = NEEDED_TOGETHER.filter((name) => !settings[name]);
      if (missing.length === NEEDED_TOGETHER.length) return;
      for (const name of missing) context.addIssue({ code: 'custom', path: [name] });
    }),
) {}
