import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import type { Refs } from '../letters.js';
import { Post } from '../mail/post.js';
import { PRIORITY } from '../mail/priority.js';

const UNHURRIED = { priority: PRIORITY.unhurried };

@Controller()
export class DonorMails {
  constructor(private readonly post: Post) {}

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
    await this.post.send(event, 'pledgeEnded', [{ uid, rid, pledgeId, status }]);
  }

  @OnEvent('request.ended')
  async requestEnded(event: Event<'request.ended'>): Promise<void> {
    const { rid, status, released, gave, test } = event.data;
    if (test) return;
    const refsOf = (uids: string[]): Refs<'thankYou'>[] => uids.map((uid) => ({ uid, rid }));
    await this.post.send(event, 'noLongerNeeded', refsOf(released));
    if (status === 'fulfilled') await this.post.send(event, 'thankYou', refsOf(gave), UNHURRIED);
  }

  @OnEvent('certificate.issued')
  async certificate(event: Event<'certificate.issued'>): Promise<void> {
    const { vid, donor } = event.data;
    if (donor) await this.post.send(event, 'certificate', [{ uid: donor, vid }], UNHURRIED);
    else await this.post.send(event, 'walkInCertificate', [{ vid }], UNHURRIED);
  }

  @OnEvent('donor.rested')
  rested(event: Event<'donor.rested'>): Promise<void> {
    return this.post.send(event, 'rested', [event.data], UNHURRIED);
  }

  private async sendCopy(
    event: Event<'pledge.made'>,
    topic: Refs<'requestCopy'>['topic'],
  ): Promise<void> {
    const { rid, pledgeId, donor: uid, test } = event.data;
    if (!test) await this.post.send(event, 'requestCopy', [{ uid, rid, pledgeId, topic }]);
  }
}
