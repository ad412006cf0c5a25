import { Injectable } from '@nestjs/common';
import { compareNames } from '@veersetu/domain/people/names';
import { Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Origin } from '@veersetu/platform/calls/wire';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import type { Account } from '../accounts/account.schema.js';
import { AccountsService } from '../accounts/accounts.service.js';
import { ErasuresWorker } from '../privacy/erasures.worker.js';
import { SecondFactorService } from '../second-factor/second-factor.service.js';
import { SessionsService } from '../sessions/sessions.service.js';

/** Makes one account of a person's two: one with only a number, and one with an e-mail address. */
@Injectable()
export class JoiningService {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly secondFactorService: SecondFactorService,
    private readonly sessionsService: SessionsService,
    private readonly erasuresWorker: ErasuresWorker,
    private readonly serviceClient: ServiceClient,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
  ) {}

  /** Relatives share an e-mail address, and must each keep their own rest. */
  async requireJoinable(uid: string, other: Account): Promise<void> {
    if (other.suspended) throw new Problem('ACCOUNT_SUSPENDED');
    const [mine, theirs] = await Promise.all([
      this.serviceClient.call('describeMember', { uid }),
      this.serviceClient.call('describeMember', { uid: other._id }),
    ]);
    if (compareNames(mine.name, theirs.name) === 'different') throw new Problem('OTHER_PERSON');
  }

  async checkSecondFactor({ _id }: Account, totp: string | undefined): Promise<void> {
    await this.secondFactorService.check(_id, totp);
  }

  /** The number moves to the account with the e-mail address, which is the one that stays. */
  async join(accounts: JoinedAccounts, origin: Origin): Promise<{ key: string; cookie: string }> {
    const { from, into } = accounts;
    await this.transactions.run(async () => {
      const phone = this.accountsService.phoneOf(await this.accountsService.get(from));
      await this.erasuresWorker.join(accounts);
      await this.sessionsService.endOthersBySms({ uid: into });
      if (phone) await this.accountsService.setPhone(into, phone);
    });
    this.securityLog.note('accounts-joined', { uid: into, origin });
    return this.sessionsService.start(into, origin);
  }
}
