import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';

@Controller()
export class AbuseMails {
  constructor(
    private readonly post: Post,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('member.held')
  async held(event: Event<'member.held'>): Promise<void> {
    const member = event.data.uid;
    await this.post.send(event, 'accountHeld', [{ uid: member }]);
    const reviewers = (await this.serviceClient.call('listAdministrators', {})).filter(
      (uid) => uid !== member,
    );
    await this.post.send(
      event,
      'reviewNeeded',
      reviewers.map((uid) => ({ uid, member })),
    );
  }

  @OnEvent('member.released')
  released(event: Event<'member.released'>): Promise<void> {
    return this.post.send(event, 'accountReleased', [event.data]);
  }

  @OnEvent('request.flagged')
  async flagged(event: Event<'request.flagged'>): Promise<void> {
    const administrators = await this.serviceClient.call('listAdministrators', {});
    await this.post.send(
      event,
      'requestFlagged',
      administrators.map((uid) => ({ uid, ...event.data })),
    );
  }
}
