import { Injectable } from '@nestjs/common';
import type { Envelope } from '@veersetu/contracts/events';
import { elapsed, HOUR } from '@veersetu/domain/time/durations';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import { ALERT_KINDS } from '../deliveries/alert-kinds.js';
import type { Delivery } from '../deliveries/delivery.schema.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import type { NamedTemplate } from '../templates/template.js';
import { actorFor } from './actor.js';
import { arrivalTime, isArrival, type Arrival } from './arrival.js';
import { chatTemplates, type Chat } from './chat.templates.js';
import { closingFor, type Closing } from './closing.js';

type Cause = Pick<Envelope, 'id' | 'traceId'>;

/** An answer that comes later than this begins again with the health question. */
const ANSWER_WITHIN = 6 * HOUR;

/**
 * The pledge in a WhatsApp chat: yes, the health question, the arrival, then the contact. A button
 * names the question that it answers, so the chat keeps no state and no step can be skipped.
 */
@Injectable()
export class PledgeChatService {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  async advance(
    cause: Cause,
    { kind, createdAt }: Delivery,
    answer: string,
    chat: Chat,
  ): Promise<void> {
    const { chatHealth, chatArrival, chatPledged, chatClosing } = chatTemplates;
    const ask = (template: NamedTemplate<Chat>): Promise<void> =>
      this.queue.enqueue(cause, template, [chat], { only: 'whatsapp' });
    const close = (reason: Closing): Promise<void> =>
      this.queue.enqueue(cause, chatClosing, [{ ...chat, reason }], { only: 'whatsapp' });
    const isFresh = elapsed(createdAt, this.clock.now()) < ANSWER_WITHIN;

    if (kind === ALERT_KINDS.whatsapp) {
      if (answer === 'yes') await ask(chatHealth);
      if (answer === 'no') await close(await this.decline(chat));
    } else if (kind === chatHealth.kind) {
      if (answer === 'well') await ask(isFresh ? chatArrival : chatHealth);
      if (answer === 'unsure') await close('unsure');
    } else if (kind === chatArrival.kind && isArrival(answer)) {
      if (!isFresh) return ask(chatHealth);
      const refusal = await this.accept(chat, answer, createdAt);
      if (refusal === 'anotherTime') return ask(chatArrival);
      await (refusal ? close(refusal) : ask(chatPledged));
    }
  }

  /** Answers why there is no pledge, if there is none. */
  private async accept(
    { uid, rid }: Chat,
    arrival: Arrival,
    askedAt: Date,
  ): Promise<Closing | 'anotherTime' | null> {
    const need = await this.serviceClient.call('getNeed', { rid }).catch(notFoundAsNull);
    if (!need) return 'ended';
    const arriveBy = arrivalTime(arrival, need, askedAt, this.clock.now()).toISOString();
    const { code } = await this.serviceClient.call('accept', { rid, arriveBy }, actorFor(uid));
    // The centre's hours may have changed since the question.
    if (code === 'INVALID_INPUT') return 'anotherTime';
    return code === 'OPEN' || code === 'ALREADY_PLEDGED' ? null : closingFor(code);
  }

  private async decline({ uid, rid }: Chat): Promise<Closing> {
    const { code } = await this.serviceClient.call('decline', { rid }, actorFor(uid));
    return code === 'DECLINED' ? 'declined' : closingFor(code);
  }
}
