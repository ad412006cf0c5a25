import { Injectable } from '@nestjs/common';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import type { Origin } from '@veersetu/platform/calls/wire';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { LimitSettings } from '@veersetu/platform/limits/limit';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Contact } from '../accounts/contact.js';
import { KnownPlacesService } from '../limits/known-places.service.js';
import { CODES } from '../limits/limits.js';

@Injectable()
export class CodeLimiter {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly knownPlacesService: KnownPlacesService,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly limitSettings: LimitSettings,
  ) {}

  async spend(contact: Contact, origin: Origin): Promise<void> {
    const member = await this.accountsService.findByContact(contact);
    const { id, kind } = await this.knownPlacesService.placeOf(member?._id, origin);
    const recipient = 'email' in contact ? canonicalEmail(contact.email) : contact.phone;
    // A member's own browser has an allowance that nobody else can use up.
    const tallies: Tally[] = [
      [CODES.daily, 'code', recipient, id],
      [CODES.hourly, 'code', recipient, kind === 'knownDevice' ? id : 'elsewhere'],
    ];
    if (kind === 'unknown') tallies.push([CODES.strangers, 'code for strangers', recipient]);
    if ('phone' in contact) tallies.push(...this.unusedFrom(origin.network));
    await this.attemptLimiter.spend(...tallies);
  }

  /** A crowd on one Wi-Fi uses its codes, and someone who pumps them cannot. */
  refundUsedSms(network: string): Promise<void> {
    return this.attemptLimiter.refund(...this.unusedFrom(network));
  }

  private unusedFrom(network: string): Tally[] {
    return [CODES.unusedHourly, CODES.unusedDaily].map((limit) => [
      this.limitSettings.scaled(limit),
      'SMS codes from',
      network,
    ]);
  }
}
