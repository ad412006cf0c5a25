import { z } from 'zod';
import { settingsFrom } from '../settings/settings-from.js';

/** How to get into a managed Kafka. */
export class KafkaSettings extends settingsFrom(
  z
    .object({
      KAFKA_TLS: z.stringbool().default(false),
      KAFKA_SASL: z.enum(['plain', 'scram-sha-256', 'scram-sha-512']).optional(),
      KAFKA_USERNAME: z.string().optional(),
      KAFKA_PASSWORD: z.string().optional(),
    })
    .refine((it) => !it.KAFKA_SASL || (it.KAFKA_USERNAME && it.KAFKA_PASSWORD), {
      path: ['KAFKA_SASL'],
      error: 'needs KAFKA_USERNAME and KAFKA_PASSWORD',
    }),
) {}
