import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import {
  PROVIDED_CHANNELS,
  type ChannelProblem,
  type ProvidedChannel,
  type SpendingView,
} from '@veersetu/contracts/calls/text-channels';
import { dayOf } from '@veersetu/domain/time/days';
import { before, DAY, elapsed, MINUTE, SECOND } from '@veersetu/domain/time/durations';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Metrics } from '@veersetu/platform/metrics/metrics';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';

const SHOWN_FOR = 1 * DAY;

/** A problem counts as present for this long after it was last seen. */
const PRESENT_FOR = 20 * MINUTE;

@Schema({ collection: 'channelProblems' })
class SeenProblem {
  /** The day, the channel and the problem. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) channel!: ProvidedChannel;
  @Prop(required(String)) problem!: ChannelProblem;
  @Prop(required(Date)) lastAt!: Date;
}

export const seenProblemModel = defineModel(SeenProblem, [
  { lastAt: 1 },
  { expireAfterSeconds: (2 * SHOWN_FOR) / SECOND },
]);

/** Tells the operator what keeps a channel from sending: by mail, in the console and as a metric. */
@Injectable()
export class ChannelProblemsService {
  /** A whole wave meets the same problem at once, and one write a minute is enough. */
  private readonly notedAt = new Map<string, Date>();

  constructor(
    @InjectModel(SeenProblem.name) private readonly problems: Model<SeenProblem>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    metrics: Metrics,
  ) {
    metrics.gauge(
      'channel_problems',
      'Problems that a channel has just now',
      'channel',
      async () => {
        const present = await this.since(PRESENT_FOR);
        return Object.fromEntries(
          PROVIDED_CHANNELS.map((it) => [
            it,
            present.filter(({ channel }) => channel === it).length,
          ]),
        );
      },
    );
  }

  async note(channel: ProvidedChannel, problem: ChannelProblem): Promise<void> {
    const [key, now] = [`${channel} ${problem}`, this.clock.now()];
    const last = this.notedAt.get(key);
    if (last && elapsed(last, now) < MINUTE) return;
    this.notedAt.set(key, now);
    await this.transactions.run(async () => {
      const _id = `${dayOf(now)} ${key}`;
      const { upsertedCount } = await this.problems.updateOne(
        { _id },
        { channel, problem, lastAt: now },
        { upsert: true },
      );
      if (upsertedCount > 0)
        await this.outbox.add('channel.failing', channel, { channel, problem });
    });
  }

  async recent(): Promise<SpendingView['problems']> {
    const problems = await this.since(SHOWN_FOR);
    return problems.map(({ channel, problem, lastAt }) => ({
      channel,
      problem,
      lastAt: lastAt.toISOString(),
    }));
  }

  private since(period: number): Promise<SeenProblem[]> {
    return this.problems
      .find({ lastAt: { $gt: before(this.clock.now(), period) } })
      .sort({ lastAt: -1 })
      .lean();
  }
}
