import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { webhookMessage, type WebhookMessage } from '@veersetu/contracts/calls/integrators';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { after, DAY, HOUR, SECOND } from '@veersetu/domain/time/durations';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';

import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import { nextTry } from '@veersetu/platform/work/retry';
import type { Model } from 'mongoose';
import { WebhookHttpClient } from './webhook-http-client.js';
import { Webhook, WebhookDelivery } from './webhook.schema.js';

export type Announced = WebhookMessage['type'];

/** If the sender dies, another takes the delivery after this long. */
const LEASE = 30 * SECOND;
/** Together, about a day and a half of trying. */
const RETRIES = { first: 5 * SECOND, longest: 4 * HOUR, maxFailures: 20 };
const REMEMBERED_FOR = 14 * DAY;

/** Posts messages to partners' webhooks, signed by the Standard Webhooks scheme. */
@Injectable()
export class WebhooksWorker extends DueWork {
  readonly queue = 'webhooks';
  /** A partner's server may be slow, and must not hold up the others'. */
  override readonly concurrency = 20;

  constructor(
    @InjectModel(WebhookDelivery.name) private readonly deliveries: Model<WebhookDelivery>,
    @InjectModel(Webhook.name) private readonly webhooks: Model<Webhook>,
    private readonly partners: KnownPartnersService,
    private readonly httpClient: WebhookHttpClient,
    private readonly keyring: Keyring,
    private readonly serviceClient: ServiceClient,
    private readonly jobs: JobQueues,
    private readonly clock: Clock,
  ) {
    super();
  }

  async enqueue({ id: eventId, type, at, data }: Event<Announced>): Promise<void> {
    const { shelf, ...told } = data;
    const { rid, partnerId, centreId, test } = told;
    // A test request is at no centre but its own partner's.
    const atCentre = centreId
      ? (await this.partners.atCentre(centreId)).filter((it) => !test || it === partnerId)
      : [];
    const listeners = [
      ...(atCentre.length > 0 ? [{ partnerId: atCentre, centre: true }] : []),
      ...(partnerId && type !== 'request.at-centre' ? [{ partnerId }] : []),
    ];
    const webhooks =
      listeners.length > 0
        ? await this.webhooks.find({ $or: listeners, test }, 'partnerId').lean()
        : [];
    if (webhooks.length === 0) return;

    const request = await this.serviceClient.call('describeRequest', { rid });
    const reason = type === 'request.ended' && request.closingReason;
    const facts = { ...told, ...(shelf && { shelf }), ...(reason && { reason }) };
    const now = this.clock.now();
    for (const { _id: webhookId, partnerId: listener } of webhooks) {
      const reference = listener === partnerId ? request.reference : null;
      // The schema drops what the event holds for our own use, such as the donor's id.
      const message = webhookMessage.parse({ type, timestamp: at, data: { ...facts, reference } });
      const id = hashOf(eventId + webhookId);
      const pending = { webhookId, message, dueAt: now, forgetAt: after(now, REMEMBERED_FOR) };
      await this.deliveries.updateOne({ _id: id }, { $setOnInsert: pending }, { upsert: true });
      this.jobs.nudge(this.queue, { id });
    }
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(await this.deliveries.find({ dueAt: { $lte: now } }, '_id').limit(SWEEP_BATCH));
  }

  async run(id: string): Promise<void> {
    const now = this.clock.now();
    const due = { _id: id, dueAt: { $lte: now } };
    const delivery = await this.deliveries
      .findOneAndUpdate(due, { dueAt: after(now, LEASE) })
      .lean();
    if (!delivery) return;

    const webhook = await this.webhooks.findById(delivery.webhookId).lean();
    let error: string | null = null;
    if (webhook && (await this.partners.active(webhook.partnerId))) {
      error = await this.post(webhook, delivery);
      await this.webhooks.updateOne({ _id: webhook._id }, { lastDelivery: { at: now, error } });
    }
    const failures = delivery.failures + (error ? 1 : 0);
    const dueAt = error ? nextTry(RETRIES, { failures, since: now }, this.clock.now()) : null;
    await this.deliveries.updateOne({ _id: id }, { failures, dueAt });
  }

  /** Answers what went wrong, if anything did. */
  private async post(
    { url, secret }: Webhook,
    { _id, message }: WebhookDelivery,
  ): Promise<string | null> {
    const body = JSON.stringify(message);
    // The receiver compares this with its own clock, so it is the machine's time.
    const timestamp = Math.floor(Date.now() / SECOND);
    const signature = createHmac('sha256', Buffer.from(this.keyring.open(secret), 'base64'))
      .update(`${_id}.${timestamp}.${body}`)
      .digest('base64');
    const headers = {
      'content-type': 'application/json',
      'webhook-id': _id,
      'webhook-timestamp': String(timestamp),
      'webhook-signature': `v1,${signature}`,
    };
    try {
      const status = await this.httpClient.post(url, headers, body);
      return status < 300 ? null : `The server answered ${status}.`;
    } catch (error) {
      return (error instanceof Error && error.message) || 'The server could not be reached.';
    }
  }
}
