import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

const rupees = z.coerce.number().positive();

@Injectable()
export class BudgetSettings extends settingsFrom(
  z.object({
    /** For each segment: 160 characters, or 70 in an Indian script. */
    SMS_PRICE: rupees.default(0.2),
    SMS_DAILY_BUDGET: rupees.optional(),
    WHATSAPP_PRICE: rupees.default(0.115),
    /** Meta will probably class alerts and invitations as marketing, which costs more. */
    WHATSAPP_MARKETING_PRICE: rupees.default(0.86),
    WHATSAPP_DAILY_BUDGET: rupees.optional(),
  }),
) {}
