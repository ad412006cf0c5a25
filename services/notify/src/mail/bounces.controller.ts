import { createHmac, timingSafeEqual } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import { after, DAY, elapsed, SECOND } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Signer } from '@veersetu/platform/crypto/signer';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ChannelProblemsService } from '../deliveries/channel-problems.service.js';
import { DeliveriesService } from '../deliveries/deliveries.service.js';
import { BounceSettings } from './bounces.settings.js';
import { blamesRecipient } from './smtp-refusals.js';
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

type Report = Parsed<'reportBounce'>['event-data'];

/** A provider's "permanent" also covers a spam block, and hours of throttling. */
function isBadAddress({ reason, 'delivery-status': status }: Report): boolean {
  if (!reason && !status) return true;
  return reason === 'suppress-bounce' || blamesRecipient(Object.values(status ?? {}).join(' '));
}

/** What the mail provider learns after it has accepted a mail. */
@Controller()
export class BouncesController {
  constructor(
    @InjectModel(UsedSignature.name) private readonly used: Model<UsedSignature>,
    private readonly deliveriesService: DeliveriesService,
    private readonly suppressionsService: SuppressionsService,
    private readonly channelProblemsService: ChannelProblemsService,
    private readonly serviceClient: ServiceClient,
    private readonly signer: Signer,

    private readonly settings: BounceSettings,
    private readonly clock: Clock,
  ) {}

  @Handles('reportBounce')
  async report({ input }: Incoming<'reportBounce'>): Answer<'reportBounce'> {
    const forgetAt = this.verify(input.signature);
    const [_id, report] = [input.signature.signature, input['event-data']];
    if (await this.used.exists({ _id })) return {};

    // Each of these is safe to repeat, so the signature is used up last.
    const email = report.recipient.trim().toLowerCase();
    if (report.event === 'complained') await this.honourComplaint(email);
    if (report.event === 'failed' && report.severity === 'permanent')
      await this.noteFailure(email, report);
    await this.used.updateOne({ _id }, { forgetAt }, { upsert: true });
    return {};
  }

  /** As if they had pressed "unsubscribe". The codes and links that they ask for still go. */
  private async honourComplaint(email: string): Promise<void> {
    const [account] = await this.serviceClient.call('findAccountsByEmail', { emails: [email] });
    if (!account) return this.suppressionsService.stopInvitations(email);
    await this.serviceClient.call('unsubscribe', {
      token: this.signer.sign('unsubscribe', account.uid),
    });
  }

  private async noteFailure(email: string, report: Report): Promise<void> {
    const mailId = /^<?([^@]+)@/.exec(report.message?.headers['message-id'] ?? '')?.[1] ?? '';
    const bounce = { fault: 'rejected', message: 'The mail provider reported a bounce.' } as const;
    if (isBadAddress(report)) {
      await this.suppressionsService.add(email, mailId);
      await this.deliveriesService.reportBounce(mailId, bounce);
    } else if (report.reason?.startsWith('suppress-')) {
      // The provider has this address on a list of its own, and would drop the mail again.
      await this.deliveriesService.reportBounce(mailId, bounce);
    } else {
      const message = 'The mail provider could not deliver it, and did not blame the address.';
      await this.deliveriesService.reportBounce(mailId, { fault: 'refused', message });
      await this.channelProblemsService.note('mail', 'refused');
    }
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
