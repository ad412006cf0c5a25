import { Controller } from '@nestjs/common';
import type { Event, EventData } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { requesterTemplates } from './requester.templates.js';

type RequestEventData = EventData<'request.opened'> & { by?: string | null };

/** The requester, unless they did the thing themselves or the request is only a test. */
const requesterOf = <More extends object = object>(
  { rid, requester, test, by }: RequestEventData,
  more?: More,
): (More & { uid: string; rid: string })[] =>
  test || by === requester ? [] : [Object.assign({ uid: requester, rid }, more)];

@Controller()
export class RequesterNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('request.opened')
  opened(event: Event<'request.opened'>): Promise<void> {
    return this.queue.enqueue(event, requesterTemplates.requestOpened, requesterOf(event.data));
  }

  @OnEvent('request.pool-exhausted')
  async poolExhausted(event: Event<'request.pool-exhausted'>): Promise<void> {
    await this.queue.enqueue(event, requesterTemplates.poolExhausted, requesterOf(event.data));
    await this.queue.enqueue(
      event,
      requesterTemplates.requestAtRisk,
      await this.administratorsFor(event.data),
    );
  }

  @OnEvent('request.capped')
  async capped(event: Event<'request.capped'>): Promise<void> {
    await this.queue.enqueue(event, requesterTemplates.alertsCapped, requesterOf(event.data));
    await this.queue.enqueue(
      event,
      requesterTemplates.requestUnverified,
      await this.administratorsFor(event.data),
    );
  }

  @OnEvent('request.needs-bombay')
  async needsBombay(event: Event<'request.needs-bombay'>): Promise<void> {
    await this.queue.enqueue(
      event,
      requesterTemplates.bombayNeeded,
      await this.administratorsFor(event.data),
    );
  }

  @OnEvent('pledge.made')
  pledged(event: Event<'pledge.made'>): Promise<void> {
    const { pledgeId } = event.data;
    return this.queue.enqueue(
      event,
      requesterTemplates.donorPledged,
      requesterOf(event.data, { pledgeId }),
    );
  }

  @OnEvent('pledge.ended')
  lost(event: Event<'pledge.ended'>): Promise<void> {
    const { pledgeId, status } = event.data;
    return this.queue.enqueue(
      event,
      requesterTemplates.donorLost,
      requesterOf(event.data, { pledgeId, status }),
    );
  }

  @OnEvent('pledge.donation-claimed')
  async claimed(event: Event<'pledge.donation-claimed'>): Promise<void> {
    const { rid, pledgeId } = event.data;
    await this.queue.enqueue(
      event,
      requesterTemplates.pleaseConfirm,
      requesterOf(event.data, { pledgeId }),
    );
    if (!(await this.serviceClient.call('describeRequest', { rid })).closedAsFalse) return;
    const administrators = await this.administratorsFor(event.data);
    await this.queue.enqueue(
      event,
      requesterTemplates.claimOnFalseRequest,
      administrators.map((it) => ({ ...it, pledgeId })),
    );
  }

  @OnEvent('request.ended')
  ended(event: Event<'request.ended'>): Promise<void> {
    return this.queue.enqueue(event, requesterTemplates.requestEnded, requesterOf(event.data));
  }

  private async administratorsFor({
    rid,
    requester,
    test,
  }: RequestEventData): Promise<{ uid: string; rid: string }[]> {
    const administrators = test ? [] : await this.serviceClient.call('listAdministrators', {});
    return administrators.filter((uid) => uid !== requester).map((uid) => ({ uid, rid }));
  }
}
