import { Injectable } from '@nestjs/common';
import type { Point } from '@veersetu/domain/places/distance';
import { STOCK_RADIUS_KM } from '@veersetu/domain/stock/stock';
import { after, DAY, SECOND } from '@veersetu/domain/time/durations';
import { AppSettings } from '@veersetu/platform/settings/settings';
import { Clock } from '@veersetu/platform/time/clock';
import { z } from 'zod';
import type { Descriptor } from './codes.js';
import { jsonOf } from './json-of.js';
import { isSignedBy, signedHeaders, type Subscriber } from './signature.js';
import { UhiSettings } from './uhi.settings.js';

const ACK_WITHIN = 10 * SECOND;
const MAX_REASON_LENGTH = 300;

const ack = jsonOf(
  z.object({ message: z.object({ ack: z.object({ status: z.literal('ACK') }) }) }),
);

export interface UhiSearch {
  transactionId: string;
  origin: Point;
  group: Descriptor;
  category: Descriptor;
}

/** Blood Bank Discovery on the National Health Authority's Unified Health Interface. */
@Injectable()
export class UhiAdapter {
  constructor(
    private readonly settings: UhiSettings,
    private readonly appSettings: AppSettings,
    private readonly clock: Clock,
  ) {}

  get isJoined(): boolean {
    return this.settings.UHI_GATEWAY_URL !== undefined;
  }

  /** Throws unless the gateway acknowledges the search. The catalogues come later, to the callback. */
  async search(search: UhiSearch): Promise<void> {
    const { UHI_GATEWAY_URL: gatewayUrl, UHI_SUBSCRIBER_ID: subscriberId } = this.settings;
    const { UHI_KEY_ID: keyId, UHI_PRIVATE_KEY: privateKey } = this.settings;
    if (!gatewayUrl || !subscriberId || !keyId || !privateKey)
      throw new Error('UHI is not set up.');
    const subscriber = { subscriberId, keyId, privateKey };
    const now = this.clock.now();
    const body = JSON.stringify(this.messageOf(search, subscriber, now));
    const reply = await fetch(`${gatewayUrl}/api/v1/uhi/search`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...signedHeaders(body, subscriber, now) },
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(ACK_WITHIN),
    });
    const answer = await reply.text();
    if (reply.ok && ack.safeParse(answer).success) return;
    throw new Error(`UHI answered ${reply.status}: ${answer.slice(0, MAX_REASON_LENGTH)}`);
  }

  isFromGateway(authorization: string, body: Buffer): boolean {
    const key = this.settings.UHI_GATEWAY_PUBLIC_KEY;
    return key !== undefined && isSignedBy(key, authorization, body, this.clock.now());
  }

  private messageOf(search: UhiSearch, { subscriberId }: Subscriber, now: Date): object {
    const { transactionId, origin, group, category } = search;
    const at = (time: Date): object => ({ time: { timestamp: time.toISOString() } });
    return {
      context: {
        domain: 'nic2008:86906',
        country: 'IND',
        // The protocol's default. The place that counts is the intent's.
        city: 'std:011',
        action: 'search',
        core_version: '0.7.1',
        consumer_id: subscriberId,
        consumer_uri: `${this.appSettings.PUBLIC_URL}/v4/uhi`,
        transaction_id: transactionId,
        message_id: transactionId,
        timestamp: now.toISOString(),
      },
      message: {
        intent: {
          item: { descriptor: group },
          category: { descriptor: category },
          fulfillment: { type: 'BloodStock', start: at(now), end: at(after(now, DAY)) },
          location: {
            gps: `${origin.lat},${origin.lon}`,
            radius: { type: 'CONSTANT', value: String(STOCK_RADIUS_KM), unit: 'km' },
          },
        },
      },
    };
  }
}
