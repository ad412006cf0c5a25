import { Injectable } from '@nestjs/common';
import type { Origin } from '@veersetu/platform/calls/wire';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { loginOf, type Account } from '../accounts/account.schema.js';
import { KnownPlacesService } from './known-places.service.js';
import { RESETS } from './limits.js';

/** Anyone can sign up under many spellings of an inbox, but only its owner can set a password. */
const turnOf = ({ _id, email, passwordHash }: Account): Tally => [
  RESETS.mailedInTurn,
  'reset in turn',
  passwordHash || !email ? _id : canonicalEmail(email),
];

/** Keeps reset links from flooding an inbox, while its owner can always get one. */
@Injectable()
export class ResetMailLimiter {
  constructor(
    private readonly attemptLimiter: AttemptLimiter,
    private readonly knownPlacesService: KnownPlacesService,
  ) {}

  /** A caller who asks too often is refused. An inbox that has had enough is spared in silence. */
  async isDue(typed: string, account: Account | null, origin: Origin): Promise<boolean> {
    const place = await this.knownPlacesService.placeOf(account?._id, origin);
    await this.attemptLimiter.spend([RESETS.asked, 'reset asked', loginOf(typed), place.id]);
    if (!account?.email) return false;
    const atOnce: Tally = [RESETS.mailedAtOnce, 'reset', canonicalEmail(account.email)];
    return (
      (await this.attemptLimiter.allows(atOnce)) || this.attemptLimiter.allows(turnOf(account))
    );
  }

  /** Call this when the member's links have been ended, since they then hold none to wait with. */
  endWait(account: Account): Promise<void> {
    return this.attemptLimiter.forget(turnOf(account));
  }
}
