import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { PushMessage } from '@veersetu/contracts/push-message';
import { elapsed, HOUR, SECOND } from '@veersetu/domain/time/durations';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { generateRequestDetails } from 'web-push';
import { DeliveriesService, type Sent } from '../deliveries/deliveries.service.js';
import { faultOfStatus, SendFailure, unsuited } from '../deliveries/send-failure.js';
import type { Notice } from '../templates/template.js';
import { PushDevice } from './push-device.schema.js';
import { PushHttpClient } from './push-http-client.js';
import { VapidService } from './vapid.service.js';

/** How a push service says that the browser has unsubscribed. */
const GONE = [404, 410];

/** A phone that is off gets the alert until the deadline, within these bounds. */
const KEPT = { least: 1 * HOUR, most: 24 * HOUR };

/** Sends a notice to each of a member's browsers. It has arrived if one push service takes it. */
@Injectable()
export class PushWorker extends DueWork {
  readonly queue = 'push';
  /** A member's push endpoint may be slow, and must not hold up the others. */
  override readonly concurrency = 20;

  constructor(
    @InjectModel(PushDevice.name) private readonly devices: Model<PushDevice>,
    private readonly deliveriesService: DeliveriesService,
    private readonly httpClient: PushHttpClient,
    private readonly vapidService: VapidService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {
    super();
  }

  findDue(now: Date): Promise<Due[]> {
    return this.deliveriesService.findDue(this.queue, now);
  }

  run(id: string): Promise<void> {
    return this.deliveriesService.attempt(this.queue, id, (notice, { refs }) =>
      this.send(notice, refs.uid),
    );
  }

  private async send({ to, subject, push }: Notice, uid?: string): Promise<Sent> {
    if (!push || !uid) throw unsuited();
    const { usefulUntil, ...content } = push;
    const message = { ...content, title: subject, lang: to.language };
    const devices = await this.devices.find({ uid }).lean();
    const answers = await Promise.all(
      devices.map((device) => this.pushTo(device, message, usefulUntil)),
    );
    if (answers.includes('taken')) return {};
    const failures = answers.filter((answer) => answer instanceof SendFailure);
    const failure = failures.find(({ fault }) => fault === 'later') ?? failures[0];
    throw failure ?? unsuited();
  }

  private async pushTo(
    device: PushDevice,
    message: PushMessage,
    usefulUntil: Date,
  ): Promise<'taken' | 'gone' | SendFailure> {
    const timeLeft = elapsed(this.clock.now(), usefulUntil);
    const { endpoint, headers, body } = generateRequestDetails(
      this.keyring.open(device.subscription),
      JSON.stringify(message),
      {
        vapidDetails: await this.vapidService.details(),
        TTL: Math.round(Math.min(KEPT.most, Math.max(KEPT.least, timeLeft)) / SECOND),
        urgency: 'high',
      },
    );
    // The library only writes the request. It is sent through the SafeHttpClient.
    const status = await this.httpClient.post(endpoint, headers, body).catch(() => null);
    if (status === null) return new SendFailure('later', 'The push service could not be reached.');
    if (status < 300) return 'taken';
    if (!GONE.includes(status)) {
      return new SendFailure(faultOfStatus(status), `The push service answered ${status}.`);
    }
    await this.devices.deleteOne({ _id: device._id });
    return 'gone';
  }
}
