import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { DAY, elapsed, SECOND } from '@veersetu/domain/time/durations';
import { Metrics } from '@veersetu/platform/metrics/metrics';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import type { Histogram } from 'prom-client';

const BUCKETS = [0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800];
const AWAITED_FOR = 1 * DAY;

@Schema({ collection: 'unalerted' })
class Unalerted {
  /** The rid. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) openedAt!: Date;
}
export const unalertedModel = defineModel(Unalerted, [
  { openedAt: 1 },
  { expireAfterSeconds: AWAITED_FOR / SECOND },
]);

/** Times the whole path from a family's request to a provider taking its first alert. */
@Injectable()
export class FirstAlertMetric {
  private readonly seconds: Histogram;
  /** A wave's alerts leave together, and only its first needs the database. */
  private lastSubject?: string;

  constructor(
    @InjectModel(Unalerted.name) private readonly unalerted: Model<Unalerted>,
    private readonly clock: Clock,
    metrics: Metrics,
  ) {
    const help = 'From a request to its first alert at the mail server';
    this.seconds = metrics.histogram('first_alert_seconds', help, BUCKETS);
  }

  async expect(rid: string, openedAt: Date): Promise<void> {
    await this.unalerted.updateOne({ _id: rid }, { openedAt }, { upsert: true });
  }

  /** It never fails: a lost figure must not make a sent alert look unsent. */
  async noteSent(subject: string | null): Promise<void> {
    if (!subject || subject === this.lastSubject) return;
    this.lastSubject = subject;
    const request = await this.unalerted.findByIdAndDelete(subject).catch(() => null);
    if (request) this.seconds.observe(elapsed(request.openedAt, this.clock.now()) / SECOND);
  }
}
