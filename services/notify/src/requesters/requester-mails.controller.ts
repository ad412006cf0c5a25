import { Controller } from '@nestjs/common';
import type { Event, EventData } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';

type Told = EventData<'request.opened'> & { by?: string | null };

/** The requester, unless they did the thing themselves or the request is only a test. */
const requesterOf = <More extends object = object>(
  { rid, requester, test, by }: Told,
  more?: More,
): (More & { uid: string; rid: string })[] =>
  test || by === requester ? [] : [Object.assign({ uid: requester, rid }, more)];

@Controller()
export class RequesterMails {
  constructor(
    private readonly post: Post,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('request.opened')
  opened(event: Event<'request.opened'>): Promise<void> {
    return this.post.send(event, 'requestOpened', requesterOf(event.data));
  }

  @OnEvent('request.pool-exhausted')
  async poolExhausted(event: Event<'request.pool-exhausted'>): Promise<void> {
    await this.post.send(event, 'poolExhausted', requesterOf(event.data));
    await this.post.send(event, 'requestAtRisk', await this.administratorsFor(event.data));
  }

  @OnEvent('request.needs-bombay')
  async needsBombay(event: Event<'request.needs-bombay'>): Promise<void> {
    await this.post.send(event, 'bombayNeeded', await this.administratorsFor(event.data));
  }

  @OnEvent('pledge.made')
  pledged(event: Event<'pledge.made'>): Promise<void> {
    const { pledgeId } = event.data;
    return this.post.send(event, 'donorPledged', requesterOf(event.data, { pledgeId }));
  }

  @OnEvent('pledge.ended')
  lost(event: Event<'pledge.ended'>): Promise<void> {
    const { pledgeId, status } = event.data;
    return this.post.send(event, 'donorLost', requesterOf(event.data, { pledgeId, status }));
  }

  @OnEvent('pledge.donation-claimed')
  claimed(event: Event<'pledge.donation-claimed'>): Promise<void> {
    const { pledgeId } = event.data;
    return this.post.send(event, 'pleaseConfirm', requesterOf(event.data, { pledgeId }));
  }

  @OnEvent('request.ended')
  ended(event: Event<'request.ended'>): Promise<void> {
    return this.post.send(event, 'requestEnded', requesterOf(event.data));
  }

  private async administratorsFor({
    rid,
    requester,
    test,
  }: Told): Promise<{ uid: string; rid: string }[]> {
    const administrators = test ? [] : await this.serviceClient.call('listAdministrators', {});
    return administrators.filter((uid) => uid !== requester).map((uid) => ({ uid, rid }));
  }
}
