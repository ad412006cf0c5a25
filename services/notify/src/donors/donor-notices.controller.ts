import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import type { RefsOf } from '../templates/template.js';
import { donationTemplates } from './donation.templates.js';
import { pledgeTemplates } from './pledge.templates.js';

const UNHURRIED = { priority: PRIORITY.unhurried };

@Controller()
export class DonorNoticesController {
  constructor(private readonly queue: NotificationQueue) {}

  @OnEvent('pledge.made')
  pledged(event: Event<'pledge.made'>): Promise<void> {
    return this.sendCopy(event, 'copy');
  }

  @OnEvent('pledge.left-standby')
  needed(event: Event<'pledge.left-standby'>): Promise<void> {
    return this.sendCopy(event, 'needed');
  }

  @OnEvent('pledge.due-soon')
  remind(event: Event<'pledge.due-soon'>): Promise<void> {
    return this.sendCopy(event, 'reminder');
  }

  @OnEvent('pledge.amended')
  amended(event: Event<'pledge.amended'>): Promise<void> {
    return this.sendCopy(event, 'amended');
  }

  @OnEvent('pledge.ended')
  async pledgeEnded(event: Event<'pledge.ended'>): Promise<void> {
    const { rid, pledgeId, donor: uid, status, test } = event.data;
    if (test || status === 'withdrawn') return;
    await this.queue.enqueue(event, pledgeTemplates.pledgeEnded, [{ uid, rid, pledgeId, status }]);
  }

  @OnEvent('request.ended')
  async requestEnded(event: Event<'request.ended'>): Promise<void> {
    const { rid, status, released, gave, test } = event.data;
    if (test) return;
    const refsOf = (uids: string[]): RefsOf<typeof donationTemplates.thankYou>[] =>
      uids.map((uid) => ({ uid, rid }));
    await this.queue.enqueue(event, pledgeTemplates.noLongerNeeded, refsOf(released));
    if (status === 'fulfilled')
      await this.queue.enqueue(event, donationTemplates.thankYou, refsOf(gave), UNHURRIED);
  }

  @OnEvent('certificate.issued')
  async certificate(event: Event<'certificate.issued'>): Promise<void> {
    const { vid, donor } = event.data;
    if (donor)
      await this.queue.enqueue(
        event,
        donationTemplates.certificate,
        [{ uid: donor, vid }],
        UNHURRIED,
      );
  }

  @OnEvent('donor.rested')
  rested(event: Event<'donor.rested'>): Promise<void> {
    return this.queue.enqueue(event, donationTemplates.rested, [event.data], UNHURRIED);
  }

  private async sendCopy(
    event: Event<'pledge.made'>,
    topic: RefsOf<typeof pledgeTemplates.requestCopy>['topic'],
  ): Promise<void> {
    const { rid, pledgeId, donor: uid, test } = event.data;
    if (!test)
      await this.queue.enqueue(event, pledgeTemplates.requestCopy, [{ uid, rid, pledgeId, topic }]);
  }
}
