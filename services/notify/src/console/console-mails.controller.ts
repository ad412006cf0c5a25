import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';
import { PRIORITY } from '../mail/priority.js';

@Controller()
export class ConsoleMails {
  constructor(private readonly post: Post) {}

  @OnEvent('account.suspension-changed')
  suspension(event: Event<'account.suspension-changed'>): Promise<void> {
    return this.post.send(event, 'suspension', [event.data]);
  }

  @OnEvent('donation.revoked')
  async revoked(event: Event<'donation.revoked'>): Promise<void> {
    const { vid, donor } = event.data;
    if (donor) await this.post.send(event, 'donationRevoked', [{ uid: donor, vid }]);
  }

  @OnEvent('invitation.due')
  invite(event: Event<'invitation.due'>): Promise<void> {
    return this.post.send(event, 'donorInvitation', [event.data], { priority: PRIORITY.unhurried });
  }
}
