import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { SUSPENSION_KEPT_FOR } from '@veersetu/domain/accounts/limits';
import { after } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import type { Account } from './account.schema.js';
import { SuspendedContact } from './suspended-contact.schema.js';

type Contacts = Partial<Pick<Account, 'email' | 'phoneMark'>>;

/** Keeps a suspension from being shed by erasing the account and joining again. */
@Injectable()
export class SuspendedContactsService {
  constructor(
    @InjectModel(SuspendedContact.name)
    private readonly suspendedContactModel: Model<SuspendedContact>,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async keep(account: Contacts): Promise<void> {
    const until = after(this.clock.now(), SUSPENSION_KEPT_FOR);
    for (const _id of this.marksOf(account)) {
      await this.suspendedContactModel.updateOne({ _id }, { until }, { upsert: true });
    }
  }

  async includes(account: Contacts): Promise<boolean> {
    const kept = { _id: this.marksOf(account), until: { $gt: this.clock.now() } };
    return (await this.suspendedContactModel.exists(kept)) !== null;
  }

  async forget(account: Contacts): Promise<void> {
    await this.suspendedContactModel.deleteMany({ _id: this.marksOf(account) });
  }

  private marksOf({ email, phoneMark }: Contacts): string[] {
    return [email && this.signer.fingerprint(canonicalEmail(email)), phoneMark].flatMap(
      (mark) => mark ?? [],
    );
  }
}
