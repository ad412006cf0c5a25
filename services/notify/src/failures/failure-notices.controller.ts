import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { failureTemplates } from './failure.templates.js';

@Controller()
export class FailureNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('channel.failing')
  async channelFailing(event: Event<'channel.failing'>): Promise<void> {
    const administrators = await this.serviceClient.call('listAdministrators', {});
    await this.queue.enqueue(
      event,
      failureTemplates.channelFailing,
      administrators.map((uid) => ({ uid, ...event.data })),
    );
  }
}
