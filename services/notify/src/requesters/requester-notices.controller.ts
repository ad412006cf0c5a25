import { Controller } from '@nestjs/common';
import type { Event, EventData } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { CaseRecipientsService } from './case-recipients.service.js';
import { requesterTemplates } from './requester.templates.js';

type RequestEventData = EventData<'request.opened'> & { by?: string | null };

@Controller()
export class RequesterNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly caseRecipientsService: CaseRecipientsService,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('request.opened')
  async opened(event: Event<'request.opened'>): Promise<void> {
    // Staff who file for a caller need no mail about it.
    const { requester, atDesk } = event.data;
    const recipients = await this.caseRecipientsService.of({
      ...event.data,
      by: atDesk ? requester : null,
    });
    await this.queue.enqueue(event, requesterTemplates.requestOpened, recipients);
  }

  @OnEvent('request.pool-exhausted')
  async poolExhausted(event: Event<'request.pool-exhausted'>): Promise<void> {
    await this.queue.enqueue(
      event,
      requesterTemplates.poolExhausted,
      await this.caseRecipientsService.of(event.data),
    );
    await this.queue.enqueue(
      event,
      requesterTemplates.requestAtRisk,
      await this.administratorsFor(event.data),
    );
  }

  @OnEvent('request.capped')
  async capped(event: Event<'request.capped'>): Promise<void> {
    await this.queue.enqueue(
      event,
      requesterTemplates.alertsCapped,
      await this.caseRecipientsService.of(event.data),
    );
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
  async pledged(event: Event<'pledge.made'>): Promise<void> {
    const { pledgeId } = event.data;
    await this.queue.enqueue(
      event,
      requesterTemplates.donorPledged,
      (await this.caseRecipientsService.of(event.data)).map((it) => ({ ...it, pledgeId })),
    );
  }

  @OnEvent('pledge.ended')
  async lost(event: Event<'pledge.ended'>): Promise<void> {
    const { pledgeId, status } = event.data;
    await this.queue.enqueue(
      event,
      requesterTemplates.donorLost,
      (await this.caseRecipientsService.of(event.data)).map((it) => ({ ...it, pledgeId, status })),
    );
  }

  @OnEvent('pledge.donation-claimed')
  async claimed(event: Event<'pledge.donation-claimed'>): Promise<void> {
    const { rid, pledgeId } = event.data;
    await this.queue.enqueue(
      event,
      requesterTemplates.pleaseConfirm,
      (await this.caseRecipientsService.of(event.data)).map((it) => ({ ...it, pledgeId })),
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
  async ended(event: Event<'request.ended'>): Promise<void> {
    await this.queue.enqueue(
      event,
      requesterTemplates.requestEnded,
      await this.caseRecipientsService.of(event.data),
    );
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
