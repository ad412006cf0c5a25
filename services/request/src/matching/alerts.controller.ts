import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { DonorChanges } from '../donors/donor-changes.js';
import { BloodRequest } from '../requests/request.schema.js';
import { Alerts } from './alerts.js';
import { Listings } from './listings.js';

@Controller()
export class AlertsController {
  constructor(
    @InjectModel(BloodRequest.name) private readonly requests: Model<BloodRequest>,
    private readonly alerts: Alerts,
    private readonly listings: Listings,
    private readonly donorChanges: DonorChanges,
    private readonly transactions: Transactions,
  ) {}

  /** Through a wave and not straight to the mailbox, so that every rule on alerts holds again. */
  @OnEvent('alert.retried')
  askAgain({ data: { subject, uid } }: Event<'alert.retried'>): Promise<void> {
    return this.transactions.run(async () => {
      if (await this.alerts.forgetUndelivered(subject, uid)) await this.donorChanges.follow(uid);
    });
  }

  @OnEvent('alert.undelivered')
  uncount({ data: { subject, uid } }: Event<'alert.undelivered'>): Promise<void> {
    return this.transactions.run(async () => {
      if (await this.alerts.markUndelivered(subject, uid)) {
        await this.requests.updateOne({ _id: subject }, { $inc: { alerted: -1 } });
        await this.listings.forget(subject, uid);
      }
    });
  }
}
