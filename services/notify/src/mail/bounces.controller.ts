import { createHmac, timingSafeEqual } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { after, DAY, elapsed, SECOND } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import { BounceSettings } from './bounces.settings.js';
import { SuppressionsService } from './suppressions.service.js';

/** Providers retry a report for hours. */
const SIGNATURE_LIFETIME = 1 * DAY;

/** A signature does not cover the report itself, so each is good for one report only. */
@Schema({ collection: 'bounceSignatures' })
class UsedSignature {
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) forgetAt!: Date;
}
export const usedSignatureModel = defineModel(UsedSignature, [{ forgetAt: 1 }, EXPIRES]);

/** What the mail provider learns after it has accepted a mail. */
@Controller()
export class BouncesController {
  constructor(
    @InjectModel(UsedSignature.name) private readonly used: Model<UsedSignature>,
    private readonly deliveriesService: DeliveriesService,
    private readonly suppressionsService: SuppressionsService,
    private readonly transactions: Transactions,

    private readonly settings: BounceSettings,
    private readonly clock: Clock,
  ) {}

  @Handles('reportBounce')
  async report({ input }: Incoming<'reportBounce'>): Answer<'reportBounce'> {
    const forgetAt = this.verify(input.signature);
    const { event, severity, recipient, message } = input['event-data'];
    const bounced = event === 'failed' && severity === 'permanent';
    const mailId = /^<?([^@]+)@/.exec(message?.headers['message-id'] ?? '')?.[1] ?? '';

    await this.transactions.run(async () => {
      const _id = input.signature.signature;
      const { upsertedCount } = await this.used.updateOne({ _id }, { forgetAt }, { upsert: true });
      if (upsertedCount === 0 || !(bounced || event === 'complained')) return;
      await this.suppressionsService.add(recipient.trim().toLowerCase(), mailId);
      if (bounced) await this.deliveriesService.reportBounce(mailId);
    });
    return {};
  }

  /** Answers when the signature ends. */
  private verify({ timestamp, token, signature }: Parsed<'reportBounce'>['signature']): Date {
    const secret = this.settings.BOUNCE_SECRET;
    if (!secret) throw new Problem('FORBIDDEN', { message: 'BOUNCE_SECRET is not set.' });
    const mac = createHmac('sha256', secret).update(timestamp + token);
    const [given, expected] = [Buffer.from(signature), Buffer.from(mac.digest('hex'))];
    const signedAt = new Date(Number(timestamp) * SECOND);
    const isFresh = Math.abs(elapsed(signedAt, this.clock.now())) < SIGNATURE_LIFETIME;
    if (!isFresh || given.length !== expected.length || !timingSafeEqual(given, expected)) {
      throw new Problem('FORBIDDEN', { message: 'The signature is wrong, or over a day old.' });
    }
    return after(signedAt, SIGNATURE_LIFETIME);
  }
}
