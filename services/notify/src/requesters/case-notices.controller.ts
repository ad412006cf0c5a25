import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { CaseRecipientsService } from './case-recipients.service.js';
import { caseTemplates } from './case.templates.js';

@Controller()
export class CaseNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly caseRecipientsService: CaseRecipientsService,
  ) {}

  @OnEvent('case.received')
  async received(event: Event<'case.received'>): Promise<void> {
    const recipients = await this.caseRecipientsService.of({
      ...event.data,
      by: event.data.requester,
    });
    await this.queue.enqueue(event, caseTemplates.caseReceived, recipients);
  }

  @OnEvent('case.returned')
  async returned(event: Event<'case.returned'>): Promise<void> {
    const { rid, requester, partnerId, by } = event.data;
    if (by !== requester)
      await this.queue.enqueue(event, caseTemplates.caseReturned, [{ uid: requester, rid }]);
    else if (partnerId) {
      const staff = await this.caseRecipientsService.staff(partnerId, null);
      await this.queue.enqueue(
        event,
        caseTemplates.caseTakenBack,
        staff.map((uid) => ({ uid, rid })),
      );
    }
  }

  @OnEvent('case.handed-over')
  handedOver(event: Event<'case.handed-over'>): Promise<void> {
    const { to: uid, partnerId, cases } = event.data;
    return this.queue.enqueue(event, caseTemplates.casesHandedOver, [{ uid, partnerId, cases }]);
  }

  @OnEvent('case.due')
  async due(event: Event<'case.due'>): Promise<void> {
    const recipients = await this.caseRecipientsService.of(event.data);
    await this.queue.enqueue(
      event,
      caseTemplates.caseDue,
      recipients.filter(({ asStaff }) => asStaff),
    );
  }
}
