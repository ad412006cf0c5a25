import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { abuseTemplates } from './abuse.templates.js';

@Controller()
export class AbuseNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('member.held')
  async held(event: Event<'member.held'>): Promise<void> {
    const member = event.data.uid;
    await this.queue.enqueue(event, abuseTemplates.accountHeld, [{ uid: member }]);
    const reviewers = (await this.serviceClient.call('listAdministrators', {})).filter(
      (uid) => uid !== member,
    );
    await this.queue.enqueue(
      event,
      abuseTemplates.reviewNeeded,
      reviewers.map((uid) => ({ uid, member })),
    );
  }

  @OnEvent('member.released')
  released(event: Event<'member.released'>): Promise<void> {
    return this.queue.enqueue(event, abuseTemplates.accountReleased, [event.data]);
  }

  @OnEvent('request.flagged')
  async flagged(event: Event<'request.flagged'>): Promise<void> {
    const administrators = await this.serviceClient.call('listAdministrators', {});
    await this.queue.enqueue(
      event,
      abuseTemplates.requestFlagged,
      administrators.map((uid) => ({ uid, ...event.data })),
    );
  }
}
