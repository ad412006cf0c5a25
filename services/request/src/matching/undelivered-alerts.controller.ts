import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AlertsService } from '../alerts/alerts.service.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { RequestsService } from '../requests/requests.service.js';
import { ListingsService } from './listings.service.js';

@Controller()
export class UndeliveredAlertsController {
  constructor(
    private readonly requests: RequestsService,
    private readonly alerts: AlertsService,
    private readonly listings: ListingsService,
    private readonly donorChanges: DonorChangesService,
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
        await this.requests.countAlerted(subject, -1);
        await this.listings.forget(subject, uid);
      }
    });
  }
}
