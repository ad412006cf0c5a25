import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';

const NEEDED_TOGETHER = [
  'UHI_GATEWAY_URL',
  'UHI_SUBSCRIBER_ID',
  'UHI_KEY_ID',
  'UHI_PRIVATE_KEY',
  'UHI_GATEWAY_PUBLIC_KEY',
] as const;

const ed25519Key = (kind: string, read: (der: Buffer) => KeyObject): z.ZodType<KeyObject, string> =>
  z.string().transform((base64, context) => {
    try {
      const key = read(Buffer.from(base64, 'base64'));
      if (key.asymmetricKeyType === 'ed25519') return key;
    } catch {
      // OpenSSL's own words for it would help nobody.
    }
    context.addIssue(`must be an Ed25519 ${kind} key, as base64 of its DER form`);
    return z.NEVER;
  });

@Injectable()
export class UhiSettings extends settingsFrom(
  z
    .object({
      UHI_GATEWAY_URL: z
        .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
        .transform((url) => url.replace(/\/+$/, '')),
      UHI_SUBSCRIBER_ID: z.string(),
      UHI_KEY_ID: z.string(),
      UHI_PRIVATE_KEY: ed25519Key('private', (key) =>
        createPrivateKey({ key, format: 'der', type: 'pkcs8' }),
      ),
      UHI_GATEWAY_PUBLIC_KEY: ed25519Key('public', (key) =>
        createPublicKey({ key, format: 'der', type: 'spki' }),
      ),
    })
    .partial()
    .superRefine((settings, context) => {
      const missing = NEEDED_TOGETHER.filter((name) => !settings[name]);
      if (missing.length === NEEDED_TOGETHER.length) return;
      for (const name of missing) context.addIssue({ code: 'custom', path: [name] });
    }),
) {}
