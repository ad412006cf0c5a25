import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';

@Controller()
export class ApplicationMails {
  constructor(
    private readonly post: Post,
    private readonly serviceClient: ServiceClient,
  ) {}

  @OnEvent('application.submitted')
  async submitted(event: Event<'application.submitted'>): Promise<void> {
    const { rid, applicant } = event.data;
    const administrators = await this.serviceClient.call('listAdministrators', {});
    const refs = administrators.filter((uid) => uid !== applicant).map((uid) => ({ uid, rid }));
    await this.post.send(event, 'applicationWaits', refs);
  }

  @OnEvent('application.decided')
  decided(event: Event<'application.decided'>): Promise<void> {
    const { rid, applicant: uid } = event.data;
    return this.post.send(event, 'applicationDecided', [{ uid, rid }]);
  }

  @OnEvent('partner.suspension-changed')
  suspension(event: Event<'partner.suspension-changed'>): Promise<void> {
    const { partnerId, owner: uid, active } = event.data;
    return this.post.send(event, 'partnerSuspension', [{ uid, partnerId, active }]);
  }
}
