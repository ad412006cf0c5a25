import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import { circleTemplates } from './circle.templates.js';

@Controller()
export class CircleNoticesController {
  constructor(private readonly queue: NotificationQueue) {}

  /** The mail always goes, since it alone says whose turn it is. Phones are rung as for an alert. */
  @OnEvent('circle.offered')
  async offered(event: Event<'circle.offered'>): Promise<void> {
    const { offers, circleId, rid, onTurn } = event.data;
    await this.queue.enqueue(
      event,
      circleTemplates.circleOffer,
      offers.map(({ uid }) => ({ uid, circleId, rid, onTurn })),
      { only: 'mail' },
    );
    const alerts = offers.map(({ uid, km }) => ({ uid, km, rid, circleId }));
    await this.queue.enqueueAlerts(event, alerts, {
      priorityAt: () => PRIORITY.awaited,
      subject: null,
      without: 'mail',
    });
  }

  @OnEvent('circle.went-to-matching')
  widened(event: Event<'circle.went-to-matching'>): Promise<void> {
    const { carer, rid } = event.data;
    return this.queue.enqueue(event, circleTemplates.circleWentToMatching, [{ uid: carer, rid }]);
  }

  @OnEvent('circle.joined')
  async joined(event: Event<'circle.joined'>): Promise<void> {
    const { circleId, carer, uid, memberId } = event.data;
    await this.queue.enqueue(event, circleTemplates.circleWelcome, [{ uid, circleId }]);
    await this.queue.enqueue(event, circleTemplates.circleJoined, [
      { uid: carer, circleId, memberId },
    ]);
  }

  @OnEvent('circle.left')
  left(event: Event<'circle.left'>): Promise<void> {
    const { circleId, carer } = event.data;
    return this.queue.enqueue(event, circleTemplates.circleLeft, [{ uid: carer, circleId }]);
  }

  @OnEvent('circle.removed')
  removed(event: Event<'circle.removed'>): Promise<void> {
    return this.queue.enqueue(event, circleTemplates.circleEnded, [
      { ...event.data, topic: 'removed' },
    ]);
  }

  @OnEvent('circle.closed')
  closed(event: Event<'circle.closed'>): Promise<void> {
    const { circleId, carer, members, why } = event.data;
    return this.queue.enqueue(event, circleTemplates.circleEnded, [
      ...members.map((uid) => ({ uid, circleId, topic: 'closed' as const })),
      ...(why === 'carer' ? [] : [{ uid: carer, circleId, topic: why }]),
    ]);
  }
}
