import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { NotificationQueue } from '../queue/notification-queue.js';
import { accountTemplates } from './account.templates.js';

@Controller()
export class AccountNoticesController {
  constructor(private readonly queue: NotificationQueue) {}

  @OnEvent('account.created')
  welcome(event: Event<'account.created'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.welcome, [event.data]);
  }

  @OnEvent('account.password-reset-requested')
  passwordReset(event: Event<'account.password-reset-requested'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.passwordReset, [event.data]);
  }

  @OnEvent('account.password-changed')
  passwordChanged(event: Event<'account.password-changed'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.passwordChanged, [event.data]);
  }

  @OnEvent('account.phone-changed')
  phoneChanged(event: Event<'account.phone-changed'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.contactChanged, [{ uid: event.data.uid }]);
  }

  /** To the number, since whoever added the e-mail address reads that. */
  @OnEvent('account.email-added')
  emailAdded(event: Event<'account.email-added'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.contactChanged, [event.data], {
      only: 'sms',
    });
  }

  @OnEvent('account.second-factor-changed')
  secondFactorChanged(event: Event<'account.second-factor-changed'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.secondFactorChanged, [event.data]);
  }

  @OnEvent('account.username-requested')
  username(event: Event<'account.username-requested'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.username, [event.data]);
  }

  @OnEvent('account.email-change-requested')
  async emailChangeRequested(event: Event<'account.email-change-requested'>): Promise<void> {
    await this.queue.enqueue(event, accountTemplates.emailChangeRequested, [event.data]);
    await this.queue.enqueue(event, accountTemplates.confirmEmail, [event.data]);
  }

  @OnEvent('account.email-changed')
  emailChanged(event: Event<'account.email-changed'>): Promise<void> {
    return this.queue.enqueue(event, accountTemplates.emailChanged, [event.data]);
  }

  @OnEvent('sign-in-code.requested')
  signInCode(event: Event<'sign-in-code.requested'>): Promise<void> {
    const { codeId, via } = event.data;
    // A code goes only to the contact that it proves, so it never falls back.
    return this.queue.enqueue(event, accountTemplates.signInCode, [{ codeId }], {
      only: via === 'sms' ? 'sms' : 'mail',
    });
  }
}
