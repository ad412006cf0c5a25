import { Injectable } from '@nestjs/common';
import { settingsFrom } from '@veersetu/platform/settings/settings-from';
import { z } from 'zod';
import { DnsResolver, SafeHttpClient } from '../http/safe-http-client.js';

@Injectable()
export class PushSettings extends settingsFrom(
  z.object({
    /** Apart from the webhooks' setting, because any member can give a push endpoint. */
    ALLOW_PRIVATE_PUSH: z.stringbool().default(false),
  }),
) {}

@Injectable()
export class PushHttpClient extends SafeHttpClient {
  constructor(dnsResolver: DnsResolver, { ALLOW_PRIVATE_PUSH }: PushSettings) {
    super(dnsResolver, ALLOW_PRIVATE_PUSH);
  }
}
