import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { OptInsService } from './opt-ins.service.js';

@Controller()
export class OptInsController {
  constructor(private readonly optInsService: OptInsService) {}

  @OnEvent('account.phone-changed')
  async phoneChanged({ data: { uid, lostMark } }: Event<'account.phone-changed'>): Promise<void> {
    if (lostMark) await this.optInsService.forgetNumber(uid, lostMark);
  }
}
