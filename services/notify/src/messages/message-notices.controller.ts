import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { DAY } from '@veersetu/domain/time/durations';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { PRIORITY } from '../deliveries/priority.js';
import { NotificationQueue } from '../queue/notification-queue.js';
import { messageTemplates } from './message.templates.js';
import { MessagesSettings } from './messages.settings.js';

/** Anyone can send a message, so a flood of them must not hold an alert up. */
const UNHURRIED = { priority: PRIORITY.unhurried };
/** Those beyond it are only listed in the console. */
const MAILED = { max: 100, period: DAY };

@Controller()
export class MessageNoticesController {
  constructor(
    private readonly queue: NotificationQueue,
    private readonly serviceClient: ServiceClient,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly settings: MessagesSettings,
  ) {}

  @OnEvent('message.received')
  async received(event: Event<'message.received'>): Promise<void> {
    if (!(await this.attemptLimiter.allows([MAILED, 'messages to the team']))) return;
    const { messageId } = event.data;
    const inbox = this.settings.TEAM_INBOX;
    if (inbox)
      return this.queue.enqueue(
        event,
        messageTemplates.messageToTeam,
        [{ messageId, inbox }],
        UNHURRIED,
      );
    const administrators = await this.serviceClient.call('listAdministrators', {});
    const refs = administrators.map((uid) => ({ uid, messageId }));
    return this.queue.enqueue(event, messageTemplates.messageToAdministrator, refs, UNHURRIED);
  }
}
