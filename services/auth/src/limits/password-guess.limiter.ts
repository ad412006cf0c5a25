import { Injectable } from '@nestjs/common';
import type { Origin } from '@veersetu/platform/calls/wire';
import { LimitSettings } from '@veersetu/platform/limits/limit';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { loginOf, type Account } from '../accounts/account.schema.js';
import { isPassword, refuseIfHashingIsBusy } from '../accounts/password-hash.js';
import { KnownPlacesService } from './known-places.service.js';
import { WRONG_PASSWORDS } from './limits.js';

const talliesAt = (name: string, place: string): Tally[] => [
  [WRONG_PASSWORDS.burst, 'login', name, place],
  [WRONG_PASSWORDS.daily, 'login', name, place],
];

/**
 * Limits guessing without letting the guesser lock the member out: strangers share one allowance,
 * and each place that the member has signed in from has its own.
 *
 * The counts go by the name that was typed and not by the account. So a name that nobody has
 * behaves like any other, and they do not show which username goes with which e-mail address.
 */
@Injectable()
export class PasswordGuessLimiter {
  constructor(
    private readonly attemptLimiter: AttemptLimiter,
    private readonly knownPlacesService: KnownPlacesService,
    private readonly settings: LimitSettings,
  ) {}

  /** Past a limit it throws without looking at the password, so that even a right guess is lost. */
  async isRight(
    { username, password }: { username: string; password: string },
    account: Account | null,
    origin: Origin,
  ): Promise<boolean> {
    refuseIfHashingIsBusy();
    const name = loginOf(username);
    const { id, kind } = await this.knownPlacesService.placeOf(account?._id, origin);
    const tallies = talliesAt(name, id);
    if (kind === 'unknown') tallies.push([WRONG_PASSWORDS.strangers, 'login by strangers', name]);
    if (kind !== 'knownDevice') {
      tallies.push([this.settings.scaled(WRONG_PASSWORDS.network), 'login from', origin.network]);
    }

    await this.attemptLimiter.spend(...tallies);
    if (!(await isPassword(password, account?.passwordHash))) return false;
    await this.attemptLimiter.refund(...tallies);
    return true;
  }

  /** After a new password, which must work at once here. Whoever had the old one is a stranger. */
  async resetAfterNewPassword({ _id, login, email }: Account, origin: Origin): Promise<void> {
    await this.knownPlacesService.forgetAllOf(_id);
    await this.knownPlacesService.remember(_id, origin);
    const places = [origin.network, origin.device ?? []].flat();
    await this.attemptLimiter.forget(
      ...[login, email ?? []]
        .flat()
        .flatMap((name) => places.flatMap((place) => talliesAt(name, place))),
    );
  }
}
