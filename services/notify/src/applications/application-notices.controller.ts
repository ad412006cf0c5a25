import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { applicationTemplates } from './application.templates.js';

@Controller()
export class ApplicationNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('application.submitted')
  async submitted(event: Event<'application.submitted'>): Promise<void> {
    const { rid, applicant } = event.data;
    const administrators = await this.serviceClient.call('listAdministrators', {});
    const refs = administrators.filter((uid) => uid !== applicant).map((uid) => ({ uid, rid }));
    await this.queue.enqueue(event, applicationTemplates.applicationWaits, refs);
  }

  @OnEvent('application.decided')
  decided(event: Event<'application.decided'>): Promise<void> {
    const { rid, applicant: uid } = event.data;
    return this.queue.enqueue(event, applicationTemplates.applicationDecided, [{ uid, rid }]);
  }

  @OnEvent('partner.suspension-changed')
  async suspension(event: Event<'partner.suspension-changed'>): Promise<void> {
    const { partnerId, active } = event.data;
    const { owners } = await this.serviceClient.call('describePartner', { partnerId });
    await this.queue.enqueue(
      event,
      applicationTemplates.partnerSuspension,
      owners.map((uid) => ({ uid, partnerId, active })),
    );
  }
}
