import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import { consoleTemplates } from './console.templates.js';

@Controller()
export class ConsoleNoticesController {
  constructor(private readonly queue: NotificationQueue) {}

  @OnEvent('account.suspension-changed')
  suspension(event: Event<'account.suspension-changed'>): Promise<void> {
    return this.queue.enqueue(event, consoleTemplates.suspension, [event.data]);
  }

  @OnEvent('donation.revoked')
  async revoked(event: Event<'donation.revoked'>): Promise<void> {
    const { vid, donor } = event.data;
    if (donor)
      await this.queue.enqueue(event, consoleTemplates.donationRevoked, [{ uid: donor, vid }]);
  }

  @OnEvent('invitation.due')
  invite(event: Event<'invitation.due'>): Promise<void> {
    return this.queue.enqueue(event, consoleTemplates.donorInvitation, [event.data], {
      priority: PRIORITY.unhurried,
    });
  }
}
