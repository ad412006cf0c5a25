import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AlertsService } from '../alerts/alerts.service.js';
import { TrackRecordsService } from '../alerts/track-records.service.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { stopWaitingFor } from '../requests/lifecycle.js';
import { RequestsService } from '../requests/requests.service.js';
import { ListingsService } from './listings.service.js';
import { PriorsService } from './priors.service.js';

@Controller()
export class UndeliveredAlertsController {
  constructor(
    private readonly requests: RequestsService,
    private readonly alerts: AlertsService,
    private readonly trackRecords: TrackRecordsService,
    private readonly priors: PriorsService,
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

  @OnEvent('alert.progressed')
  count({ data }: Event<'alert.progressed'>): Promise<void> {
    return this.transactions.run(async () => {
      for (const rid of await this.alerts.noteProgress(data)) {
        await this.requests.noteUnsent(rid, await this.alerts.countUnsent(rid));
      }
    });
  }

  @OnEvent('alert.undelivered')
  async uncount({ data: { subject, uid } }: Event<'alert.undelivered'>): Promise<void> {
    const prior = await this.priors.current();
    await this.transactions.run(async () => {
      const alert = await this.alerts.markUndelivered(subject, uid);
      if (!alert) return;
      await this.trackRecords.noteUndelivered(alert, prior);
      await this.listings.forget(subject, uid);
      // The subject of a camp's invitation is no request.
      await this.requests
        .change(subject, null, async (request, now) => {
          request.unsent = await this.alerts.countUnsent(subject);
          stopWaitingFor(request, alert.sentAt, now);
        })
        .catch(notFoundAsNull);
    });
  }
}
