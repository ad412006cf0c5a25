import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  learnChannelRates,
  planChannels,
  type ChannelMarket,
} from '@veersetu/domain/matching/channel-plan';
import { LEARNING } from '@veersetu/domain/matching/limits';
import { after } from '@veersetu/domain/time/durations';
import { Log } from '@veersetu/platform/logs/log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { BudgetSettings } from '../budget/budget.settings.js';
import { AlertDeliveriesRepository } from '../deliveries/alert-deliveries.repository.js';
import type { Channel } from '../templates/channel.js';
import { ChannelAnswers } from './channel-answers.schema.js';
import { ChannelsService } from './channels.service.js';
import { alertRoutes, type Route } from './routing.policy.js';

export interface TimedRoute {
  route: Route;
  followUpAt?: Date;
}

/** Chooses the order in which an alert takes a donor's channels, and learns from the answers. */
@Injectable()
export class AlertRoutingService {
  private rates = learnChannelRates({});
  private staleAt = new Date(0);

  constructor(
    @InjectModel(ChannelAnswers.name) private readonly answers: Model<ChannelAnswers>,
    private readonly channelsService: ChannelsService,
    private readonly alertDeliveries: AlertDeliveriesRepository,
    private readonly budgetSettings: BudgetSettings,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Answers each donor's routes from the time that they may be asked. With no deadline, all go at once. */
  async routesFor(
    uids: string[],
    neededBy?: Date,
  ): Promise<(uid: string, from: Date) => TimedRoute[]> {
    const [memberOf, answers] = await Promise.all([
      this.channelsService.reachabilityOf(uids),
      this.answers.find({ _id: uids }).lean(),
    ]);
    const [answersOf, market] = [new Map(answers.map((it) => [it._id, it])), this.market()];
    return (uid, from) => {
      const routes = new Map(
        alertRoutes(memberOf(uid)).map((route) => [route[0] ?? 'mail', route]),
      );
      if (!neededBy) return [...routes.values()].map((route) => ({ route }));
      const donor = { chosen: [...routes.keys()], answers: answersOf.get(uid) ?? {} };
      return planChannels(donor, market, neededBy, from).map(({ channel, followUpAt }) => ({
        route: routes.get(channel) ?? [channel],
        followUpAt,
      }));
    };
  }

  /** Counts once for an alert, however often it is told. */
  noteAnswer(subject: string, uid: string, channel: Channel | null): Promise<void> {
    return this.transactions.run(async () => {
      // These are the channels whose link can lead to a sign-in, and so shows no origin.
      const answeredOn = await this.alertDeliveries.markAnswered(
        subject,
        uid,
        channel ? [channel] : ['push', 'sms'],
      );
      if (answeredOn)
        await this.answers.updateOne({ _id: uid }, { $inc: { [answeredOn]: 1 } }, { upsert: true });
    });
  }

  answersOf(uid: string): Promise<Omit<ChannelAnswers, '_id'> | null> {
    return this.answers.findById(uid, '-_id').lean();
  }

  /** The greater of each count stands, so that a repeat adds nothing. */
  async move(from: string, into: string): Promise<void> {
    const answers = await this.answersOf(from);
    if (answers) await this.answers.updateOne({ _id: into }, { $max: answers }, { upsert: true });
  }

  async forget(uid: string): Promise<void> {
    await this.answers.deleteOne({ _id: uid });
  }

  /** No wave waits for the rates to be learned again. */
  private market(): ChannelMarket {
    const now = this.clock.now();
    if (this.staleAt <= now) {
      this.staleAt = after(now, LEARNING.every);
      this.alertDeliveries.answersByChannel().then(
        (seen) => (this.rates = learnChannelRates(seen)),
        (err: unknown) => this.log.warn({ err }, "The channels' rates stay as they were"),
      );
    }
    const { SMS_PRICE: sms, WHATSAPP_MARKETING_PRICE: whatsapp } = this.budgetSettings;
    return { prices: { mail: 0, push: 0, sms, whatsapp }, rates: this.rates };
  }
}
