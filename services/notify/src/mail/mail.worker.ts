import { Injectable } from '@nestjs/common';
import { DueWork, type Due } from '@veersetu/platform/work/due-work';
import { DeliveriesService, type Sent } from '../deliveries/deliveries.service.js';
import type { Delivery } from '../deliveries/delivery.schema.js';
import { perSecond } from '../deliveries/per-second.js';
import { SendFailure, unsuited } from '../deliveries/send-failure.js';
import type { Notice } from '../templates/template.js';
import { MailSettings } from './mail.settings.js';
import { CONNECTIONS, SmtpAdapter } from './smtp.adapter.js';
import { SuppressionsService } from './suppressions.service.js';

/**
 * A mail in hand can no longer be overtaken, so no more are taken than go out in a tenth of a second.
 * The least keeps every connection busy while as many mails are being written or recorded.
 */
const IN_HAND = { seconds: 0.1, least: 2 * CONNECTIONS, most: 40 };

/** Sends the mails that are due, the most urgent first, at the operator's rate. */
@Injectable()
export class MailWorker extends DueWork {
  readonly queue = 'mail';
  override readonly concurrency: number;
  override readonly rate: DueWork['rate'];

  constructor(
    private readonly deliveriesService: DeliveriesService,
    private readonly smtpAdapter: SmtpAdapter,
    private readonly suppressionsService: SuppressionsService,
    { MAIL_RATE }: MailSettings,
  ) {
    super();
    this.rate = perSecond(MAIL_RATE);
    const inHand = Math.min(IN_HAND.most, Math.floor(MAIL_RATE * IN_HAND.seconds));
    this.concurrency = Math.max(IN_HAND.least, inHand);
  }

  findDue(now: Date): Promise<Due[]> {
    return this.deliveriesService.findDue('mail', now);
  }

  run(id: string): Promise<void> {
    return this.deliveriesService.attempt(this.queue, id, (notice, delivery) =>
      this.send(notice, delivery),
    );
  }

  private async send(notice: Notice, { _id: id, refs }: Delivery): Promise<Sent> {
    const { email } = notice.to;
    if (!email) throw unsuited();
    if (await this.suppressionsService.stops(email, id)) {
      throw new SendFailure('rejected', 'The address is suppressed after an earlier bounce.');
    }
    const isInvitation = notice.unsubscribeUrl && !refs.uid;
    if (isInvitation && (await this.suppressionsService.stopsInvitations(email)))
      throw new SendFailure('rejected', 'This address has reported an earlier mail as spam.');
    try {
      await this.smtpAdapter.send(id, email, notice);
    } catch (error) {
      const bounced = error instanceof SendFailure && error.fault === 'badAddress';
      if (bounced) await this.suppressionsService.add(email, id);
      throw error;
    }
    return {};
  }
}
