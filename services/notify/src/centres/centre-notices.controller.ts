import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { CaseRecipientsService } from '../requesters/case-recipients.service.js';
import { centreTemplates } from './centre.templates.js';

@Controller()
export class CentreNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly caseRecipientsService: CaseRecipientsService,
    private readonly knownPartnersService: KnownPartnersService,
  ) {}

  @OnEvent('request.at-centre')
  async atCentre(event: Event<'request.at-centre'>): Promise<void> {
    const { rid, centreId, requester, test, claimed } = event.data;
    if (test || !centreId) return;
    const partnerIds = await this.knownPartnersService.atCentre(centreId);
    // A centre that filed it needs no word of it, and neither does one that claimed it.
    for (const partnerId of partnerIds.filter((it) => it !== event.data.partnerId)) {
      if (claimed) {
        const recipients = await this.caseRecipientsService.of(event.data);
        return this.queue.enqueue(
          event,
          centreTemplates.requestClaimed,
          recipients.map((it) => ({ ...it, partnerId })),
        );
      }
      const staff = await this.caseRecipientsService.staff(partnerId, null);
      const refs = staff.filter((uid) => uid !== requester).map((uid) => ({ uid, rid, partnerId }));
      await this.queue.enqueue(event, centreTemplates.requestAtCentre, refs);
    }
  }
}
