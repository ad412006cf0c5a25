import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { isGuest } from '@veersetu/domain/helplines/guests';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { guestTemplates } from './guest.templates.js';

const BY_SMS = { only: 'sms' } as const;

/** Tells those who pledged through a helpline without an account. With no SMS, the helpline tells them. */
@Controller()
export class GuestNoticesController {
  constructor(private readonly queue: NotificationQueue) {}

  @OnEvent('pledge.made', 'pledge.amended')
  async pledged(event: Event<'pledge.made' | 'pledge.amended'>): Promise<void> {
    const { donor: uid, rid, pledgeId } = event.data;
    if (isGuest(uid))
      await this.queue.enqueue(
        event,
        guestTemplates.guestPledged,
        [{ uid, rid, pledgeId, amended: event.type === 'pledge.amended' }],
        BY_SMS,
      );
  }

  @OnEvent('pledge.ended')
  async released(event: Event<'pledge.ended'>): Promise<void> {
    const { donor: uid, rid, status } = event.data;
    if (isGuest(uid) && status === 'released')
      await this.queue.enqueue(event, guestTemplates.guestReleased, [{ uid, rid }], BY_SMS);
  }

  @OnEvent('request.ended')
  ended(event: Event<'request.ended'>): Promise<void> {
    const { rid, released } = event.data;
    return this.queue.enqueue(
      event,
      guestTemplates.guestReleased,
      released.filter(isGuest).map((uid) => ({ uid, rid })),
      BY_SMS,
    );
  }

  @OnEvent('certificate.issued')
  async certificate(event: Event<'certificate.issued'>): Promise<void> {
    const { vid, donor } = event.data;
    if (!donor) await this.queue.enqueue(event, guestTemplates.guestCertificate, [{ vid }], BY_SMS);
  }
}
