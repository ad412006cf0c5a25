import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { settingsFrom } from './settings-from.js';

export const DEFAULT_NAMESPACE = 'veersetu';
const KEY_BYTES = 32;
const MIN_SECRET_LENGTH = 32;

export const commaSeparated = z.string().transform((list) =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

const port = z.coerce.number().int().min(0).max(65_535);

const httpUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .transform((url) => url.replace(/\/+$/, ''));

/** What a program needs in order to call the services. */
@Injectable()
export class ServiceClientSettings extends settingsFrom(
  z.object({
    SERVICE_SECRET: z.string().min(MIN_SECRET_LENGTH),
    AUTH_URL: httpUrl.optional(),
    VEER_URL: httpUrl.optional(),
    REQUEST_URL: httpUrl.optional(),
    PARTNER_URL: httpUrl.optional(),
    CERTIFICATE_URL: httpUrl.optional(),
    NOTIFY_URL: httpUrl.optional(),
  }),
) {}

/** What the gateway and every service read. */
@Injectable()
export class AppSettings extends settingsFrom(
  z.object({
    PORT: port.default(3000),
    HOST: z.string().default('127.0.0.1'),
    PUBLIC_URL: httpUrl,
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be a redis:// or rediss:// address' }),
    NAMESPACE: z
      .string()
      .regex(/^[a-z0-9-]{1,40}$/, 'must be lower-case letters, digits and hyphens')
      .default(DEFAULT_NAMESPACE),
    LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
    SITE_FILE: z.string().optional(),
    DRAIN_MS: z.coerce.number().int().min(0).default(0),
  }),
) {}

/** What a process reads, however many apps it holds. */
export class MetricsSettings extends settingsFrom(
  z.object({
    METRICS_PORT: port.optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
  }),
) {}

/** What every service reads besides. */
@Injectable()
export class ServiceSettings extends settingsFrom(
  z.object({
    MONGO_URL: z.string().regex(/^mongodb(\+srv)?:\/\//, 'must be a mongodb:// address'),
    KAFKA_BROKERS: commaSeparated.optional(),
    ENCRYPTION_KEYS: commaSeparated
      .transform((keys) => keys.map((key) => Buffer.from(key, 'base64')))
      .refine(
        (keys) => keys.length > 0 && keys.every((key) => key.length === KEY_BYTES),
        `each key must be ${KEY_BYTES} bytes in base64, as from: openssl rand -base64 ${KEY_BYTES}`,
      ),
    MIN_FREE_DISK_MB: z.coerce.number().int().min(0).default(500),
    SWEEP_INTERVAL_MS: z.coerce.number().int().min(10).default(2000),
  }),
) {}
