import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Peers } from '@veersetu/platform/calls/peers';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Post } from '../mail/post.js';
import { PRIORITY } from '../mail/priority.js';
import { MailSettings } from '../mail/settings.js';

/** Anyone can send a message, so a flood of them must not hold an alert up. */
const UNHURRIED = { priority: PRIORITY.unhurried };

@Controller()
export class MessageMails {
  constructor(
    private readonly post: Post,
    private readonly peers: Peers,
    private readonly settings: MailSettings,
  ) {}

  @OnEvent('message.received')
  async received(event: Event<'message.received'>): Promise<void> {
    const { messageId } = event.data;
    const inbox = this.settings.TEAM_INBOX;
    if (inbox) return this.post.send(event, 'messageToTeam', [{ messageId, inbox }], UNHURRIED);
    const administrators = await this.peers.call('listAdministrators', {});
    const refs = administrators.map((uid) => ({ uid, messageId }));
    return this.post.send(event, 'messageToAdministrator', refs, UNHURRIED);
  }
}
