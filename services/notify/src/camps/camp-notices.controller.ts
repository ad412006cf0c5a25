import { Controller } from '@nestjs/common';
import type { Event, EventData } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { DeliveryRepository } from '../deliveries/delivery.repository.js';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import { campTemplates } from './camp.templates.js';

/** These come in hundreds, and must not hold up an alert for a patient. */
const priority = PRIORITY.unhurried;

@Controller()
export class CampNoticesController {
  constructor(
    private readonly deliveryRepository: DeliveryRepository,
    private readonly queue: NotificationQueue,
  ) {}

  @OnEvent('camp.invited')
  invited(event: Event<'camp.invited'>): Promise<void> {
    const { campId, uids } = event.data;
    const refs = uids.map((uid) => ({ uid, campId }));
    return this.queue.enqueue(event, campTemplates.campInvitation, refs, {
      priority,
      subject: campId,
    });
  }

  @OnEvent('camp.cancelled')
  async cancelled(event: Event<'camp.cancelled'>): Promise<void> {
    await this.queue.enqueue(
      event,
      campTemplates.campCancelled,
      await this.audienceOf(event.data),
      { priority },
    );
  }

  @OnEvent('camp.details-changed')
  async detailsChanged(event: Event<'camp.details-changed'>): Promise<void> {
    await this.queue.enqueue(event, campTemplates.campChanged, await this.audienceOf(event.data), {
      priority,
    });
  }

  @OnEvent('camp.suspension-changed')
  async suspensionChanged(event: Event<'camp.suspension-changed'>): Promise<void> {
    const template = event.data.suspended ? campTemplates.campStopped : campTemplates.campResumed;
    await this.queue.enqueue(event, template, await this.audienceOf(event.data), { priority });
  }

  @OnEvent('certificate.issued')
  async walkInCertificate(event: Event<'certificate.issued'>): Promise<void> {
    const { vid, donor } = event.data;
    if (!donor)
      await this.queue.enqueue(event, campTemplates.walkInCertificate, [{ vid }], { priority });
  }

  /** People go to a camp without saying so, so all who got an invitation are told too. */
  private async audienceOf({
    campId,
    involved,
  }: EventData<'camp.cancelled'>): Promise<{ uid: string; campId: string }[]> {
    const uids = new Set([...involved, ...(await this.deliveryRepository.recipientsOf(campId))]);
    return [...uids].map((uid) => ({ uid, campId }));
  }
}
