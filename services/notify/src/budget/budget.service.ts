import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { PaidChannel, SpendingPurpose } from '@veersetu/contracts/calls/text-channels';
import { mayRingAt } from '@veersetu/domain/matching/quiet-hours';
import { addDays, dayOf, startOf } from '@veersetu/domain/time/days';
import { after, DAY, HOUR } from '@veersetu/domain/time/durations';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import type { Sent } from '../deliveries/deliveries.service.js';
import { SendFailure } from '../deliveries/send-failure.js';
import { ceilingsFor } from './budget.policy.js';
import { BudgetSettings } from './budget.settings.js';
import { Spending, toMillis } from './spending.schema.js';

interface Message {
  channel: PaidChannel;
  purpose: SpendingPurpose;
  /** In rupees. */
  price: number;
  canWait?: boolean;
}

/** Keeps the paid channels within their daily budgets, over all replicas together. */
@Injectable()
export class BudgetService {
  constructor(
    @InjectModel(Spending.name) private readonly spending: Model<Spending>,
    private readonly settings: BudgetSettings,
    private readonly clock: Clock,
  ) {}

  dailyBudget(channel: PaidChannel): number | undefined {
    return channel === 'sms' ? this.settings.SMS_DAILY_BUDGET : this.settings.WHATSAPP_DAILY_BUDGET;
  }

  async hasRoomFor(message: Message): Promise<boolean> {
    return (await this.spending.exists(await this.withRoomFor(message))) !== null;
  }

  /** Books the price before `send`, so that messages sent together cannot outrun the budget. */
  async spend(message: Message, send: () => Promise<Sent>): Promise<Sent> {
    const { purpose, price } = message;
    const now = this.clock.now();
    const isBulk = purpose === 'bulk';
    const morning = mayRingAt(after(now, 2 * DAY), now);
    if (isBulk && morning > now) return { postponeUntil: morning };

    const filter = await this.withRoomFor(message);
    const book = (sign: 1 | -1): object => ({
      $inc: { messages: sign, total: sign * toMillis(price), [purpose]: sign * toMillis(price) },
    });
    if ((await this.spending.updateOne(filter, book(1))).matchedCount === 0) {
      if (isBulk) return { postponeUntil: startOf(addDays(dayOf(now), 1)) };
      // By then its deadline may be near enough for the rest of the budget.
      if (message.canWait) return { postponeUntil: after(now, HOUR) };
      throw new SendFailure('refused', "The day's budget has no room for it.", 'budget');
    }
    try {
      return await send();
    } catch (error) {
      await this.spending.updateOne({ _id: filter._id }, book(-1));
      throw error;
    }
  }

  /** A filter that matches today's record for as long as the message fits. */
  private async withRoomFor({
    channel,
    purpose,
    price,
    canWait,
  }: Message): Promise<{ _id: string }> {
    const day = this.clock.today();
    const _id = `${day} ${channel}`;
    await this.spending.updateOne({ _id }, { $setOnInsert: { day, channel } }, { upsert: true });
    const ceilings = ceilingsFor(purpose, this.dailyBudget(channel), canWait);
    const roomUnder = (ceiling: number): object => ({ $lte: toMillis(ceiling) - toMillis(price) });
    const filter = { _id, total: roomUnder(ceilings.day), [purpose]: roomUnder(ceilings.own) };
    return filter;
  }
}
