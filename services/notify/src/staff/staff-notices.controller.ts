import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { staffTemplates } from './staff.templates.js';

@Controller()
export class StaffNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('staff.invited')
  invited(event: Event<'staff.invited'>): Promise<void> {
    return this.queue.enqueue(event, staffTemplates.staffInvited, [event.data]);
  }

  @OnEvent('staff.accepted')
  async accepted(event: Event<'staff.accepted'>): Promise<void> {
    const { partnerId } = event.data;
    const { owners } = await this.serviceClient.call('describePartner', { partnerId });
    await this.queue.enqueue(
      event,
      staffTemplates.staffAccepted,
      owners.map((uid) => ({ uid, partnerId })),
    );
  }

  @OnEvent('staff.confirmed')
  confirmed(event: Event<'staff.confirmed'>): Promise<void> {
    return this.queue.enqueue(event, staffTemplates.staffConfirmed, [event.data]);
  }

  @OnEvent('staff.left')
  async left(event: Event<'staff.left'>): Promise<void> {
    const { partnerId, uid, by } = event.data;
    if (by && by !== uid)
      await this.queue.enqueue(event, staffTemplates.staffRemoved, [{ uid, partnerId }]);
  }
}
