import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AnswerTokensService } from './answer-tokens.service.js';

/** A link that went to a contact stops working when that contact leaves the account. */
@Controller()
export class AnswerTokensController {
  constructor(private readonly answerTokensService: AnswerTokensService) {}

  @OnEvent('account.email-changed')
  emailChanged({ data }: Event<'account.email-changed'>): Promise<void> {
    return this.answerTokensService.revokeAllOf(data.uid);
  }

  @OnEvent('account.phone-changed')
  async phoneChanged({ data }: Event<'account.phone-changed'>): Promise<void> {
    if (data.hadOne) await this.answerTokensService.revokeAllOf(data.uid);
  }
}
