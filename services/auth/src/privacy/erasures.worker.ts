import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { JoinedAccounts, DataSubject } from '@veersetu/platform/privacy/member-data';
import { MemberDataService } from '@veersetu/platform/privacy/member-data.service';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { AccountsService } from '../accounts/accounts.service.js';
import { Erasure } from './erasure.schema.js';

/** Longer than any call can take. */
const REPEAT_AFTER = 15 * MINUTE;

/**
 * Deletes an account and tells the other services. It tells them once more a little later, for
 * whatever a call or an event that was already under way has stored since.
 */
@Injectable()
export class ErasuresWorker extends DueWork {
  readonly queue = 'erasures';

  constructor(
    @InjectModel(Erasure.name) private readonly erasureModel: Model<Erasure>,
    private readonly accountsService: AccountsService,
    private readonly memberDataService: MemberDataService,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  erase(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      const account = await this.accountsService.find(uid);
      if (!account) return;
      const { role, email, phoneMark = null } = account;
      if (role === 'ADMIN') await this.accountsService.requireAnotherAdministrator(uid);
      await this.repeatLater(uid, null);
      await this.clear({ uid, mark: email && this.signer.fingerprint(email), phoneMark });
    });
  }

  /** Call this in the transaction that moves the number. */
  async join(accounts: JoinedAccounts): Promise<void> {
    await this.repeatLater(accounts.from, accounts.into);
    await this.merge(accounts);
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(
      await this.erasureModel.find({ repeatAt: { $lte: now } }, '_id').limit(SWEEP_BATCH),
    );
  }

  /** Without the contacts' fingerprints, since by now they may have a new account. */
  run(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      const erasure = await this.erasureModel.findByIdAndDelete(uid);
      if (erasure?.into) await this.merge({ from: uid, into: erasure.into });
      else if (erasure) await this.clear({ uid, mark: null, phoneMark: null });
    });
  }

  private async repeatLater(uid: string, into: string | null): Promise<void> {
    await this.erasureModel.create({
      _id: uid,
      into,
      repeatAt: after(this.clock.now(), REPEAT_AFTER),
    });
  }

  private async clear(member: DataSubject): Promise<void> {
    await this.memberDataService.erase(member);
    await this.outbox.add('account.erased', member.uid, member);
  }

  private async merge(accounts: JoinedAccounts): Promise<void> {
    await this.memberDataService.merge(accounts);
    await this.outbox.add('account.joined', accounts.from, accounts);
  }
}
