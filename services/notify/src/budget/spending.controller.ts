import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { PAID_CHANNELS, type SpendingPurpose } from '@veersetu/contracts/calls/text-channels';
import type { Event } from '@veersetu/contracts/events';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { Handles, type Answer } from '@veersetu/platform/calls/handles';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { ChannelProblemsService } from '../deliveries/channel-problems.service.js';
import { BudgetService } from './budget.service.js';
import { DonatedUnit, REPORTED_DAYS, Spending, toRupees } from './spending.schema.js';

const sumOf = (days: Spending[], field: SpendingPurpose | 'total' | 'messages'): number =>
  days.reduce((sum, day) => sum + day[field], 0);

@Controller()
export class SpendingController {
  constructor(
    @InjectModel(Spending.name) private readonly spending: Model<Spending>,
    @InjectModel(DonatedUnit.name) private readonly units: Model<DonatedUnit>,
    private readonly budgetService: BudgetService,
    private readonly channelProblemsService: ChannelProblemsService,
    private readonly clock: Clock,
  ) {}

  @Handles('getSpending')
  async read(): Answer<'getSpending'> {
    const today = this.clock.today();
    const period = { day: { $gt: addDays(today, -REPORTED_DAYS) } };
    const all = await this.spending.find(period).lean();
    const unitsDonated = await this.units.countDocuments({ ...period, revoked: false });
    const channels = PAID_CHANNELS.map((channel) => {
      const days = all.filter((it) => it.channel === channel);
      const spentOn = (purpose: SpendingPurpose): number => toRupees(sumOf(days, purpose));
      return {
        channel,
        dailyBudget: this.budgetService.dailyBudget(channel) ?? null,
        spentToday: toRupees(days.find(({ day }) => day === today)?.total ?? 0),
        spent: toRupees(sumOf(days, 'total')),
        messages: sumOf(days, 'messages'),
        byPurpose: {
          code: spentOn('code'),
          alert: spentOn('alert'),
          awaited: spentOn('awaited'),
          bulk: spentOn('bulk'),
        },
      };
    });
    const total = sumOf(all, 'total');
    return {
      days: REPORTED_DAYS,
      channels,
      spent: toRupees(total),
      unitsDonated,
      costPerUnit: unitsDonated > 0 ? toRupees(Math.round(total / unitsDonated)) : null,
      problems: await this.channelProblemsService.recent(),
    };
  }

  @OnEvent('pledge.donated')
  async donated({ data: { vid, test }, at }: Event<'pledge.donated'>): Promise<void> {
    if (!test) await this.noteUnit(vid, { day: dayOf(new Date(at)) });
  }

  @OnEvent('donation.revoked')
  revoked({ data: { vid } }: Event<'donation.revoked'>): Promise<void> {
    return this.noteUnit(vid, { revoked: true });
  }

  private async noteUnit(vid: string, fact: Partial<DonatedUnit>): Promise<void> {
    await this.units.updateOne(
      { _id: hashOf(vid) },
      { ...fact, notedAt: this.clock.now() },
      { upsert: true },
    );
  }
}
