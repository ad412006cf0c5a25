import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';
import { DnsResolver, SafeHttpClient } from '../http/safe-http-client.js';

@Injectable()
export class WebhookSettings extends settingsFrom(
  z.object({
    /** For a hospital whose own systems are on the same network. */
    ALLOW_PRIVATE_WEBHOOKS: z.stringbool().default(false),
  }),
) {}

@Injectable()
export class WebhookHttpClient extends SafeHttpClient {
  constructor(dnsResolver: DnsResolver, { ALLOW_PRIVATE_WEBHOOKS }: WebhookSettings) {
    super(dnsResolver, ALLOW_PRIVATE_WEBHOOKS);
  }
}
