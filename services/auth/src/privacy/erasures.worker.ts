import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { after, MINUTE } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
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

      await this.erasureModel.create({ _id: uid, repeatAt: after(this.clock.now(), REPEAT_AFTER) });
      await this.clear(uid, this.signer.fingerprint(account.email));
    });
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(
      await this.erasureModel.find({ repeatAt: { $lte: now } }, '_id').limit(SWEEP_BATCH),
    );
  }

  /** Without the e-mail address's fingerprint, since by now it may have a new account. */
  run(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      if (await this.erasureModel.findByIdAndDelete(uid)) await this.clear(uid, null);
    });
  }

  private async clear(uid: string, mark: string | null): Promise<void> {
    await this.memberDataService.erase({ uid, mark });
    await this.outbox.add('account.erased', uid, { uid, mark });
  }
}
