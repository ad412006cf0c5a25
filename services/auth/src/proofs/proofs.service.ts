import { Injectable } from '@nestjs/common';
import type { Proof } from '@veersetu/contracts/calls/privacy';
import { PROOF_TRIES } from '@veersetu/domain/privacy/limits';
import { badField, Problem } from '@veersetu/platform/calls/problem';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import type { Account } from '../accounts/account.schema.js';
import { AccountsService } from '../accounts/accounts.service.js';
import { isPassword } from '../accounts/password-hash.js';
import { CodesService } from '../codes/codes.service.js';
import { FailedAttemptLogger } from './failed-attempt.logger.js';

export const wrongPassword = (): Problem =>
  new Problem('FORBIDDEN', { fields: { userPass: 'wrongPassword' } });

/** For the steps that a borrowed, signed-in phone must not be enough for. */
@Injectable()
export class ProofsService {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly codesService: CodesService,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly failedAttemptLogger: FailedAttemptLogger,
  ) {}

  /** A code to either contact does as well as the password, which many members never set. */
  check(account: Account, proof: Proof): Promise<void> {
    const attempt = { uid: account._id, how: proof.code ? 'code' : 'password' } as const;
    return this.failedAttemptLogger.watch('proof-failed', attempt, () =>
      this.judge(account, proof),
    );
  }

  private async judge(account: Account, { userPass, code }: Proof): Promise<void> {
    const { _id, passwordHash } = account;
    if (code) {
      await this.codesService.use(this.accountsService.contactsOf(account), code);
      return;
    }
    if (!userPass) throw badField(passwordHash ? 'userPass' : 'code', 'required');
    const isRight = (): Promise<boolean> => isPassword(userPass, passwordHash);
    if (!(await this.attemptLimiter.attempt([PROOF_TRIES, 'password', _id], isRight)))
      throw wrongPassword();
  }
}
