import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { EventData } from '@veersetu/contracts/events';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Account, loginOf } from './account.schema.js';

type NewAccount = Pick<Account, 'userName' | 'email'> &
  Partial<Pick<Account, '_id' | 'bloodGroup' | 'language' | 'role'>>;

@Injectable()
export class Accounts {
  constructor(
    @InjectModel(Account.name) private readonly accounts: Model<Account>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** The unique indexes decide a race for a name or an address. */
  async create(fields: NewAccount, by: EventData<'account.created'>['by']): Promise<Account> {
    try {
      return await this.transactions.run(async () => {
        const account = await this.accounts.create({
          ...fields,
          login: loginOf(fields.userName),
          createdAt: this.clock.now(),
        });
        await this.outbox.add('account.created', account._id, { uid: account._id, by });
        return account.toObject();
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      throw new Problem((await this.named(fields.userName)) ? 'USERNAME_TAKEN' : 'EMAIL_TAKEN');
    }
  }

  async get(uid: string): Promise<Account> {
    return found(await this.accounts.findById(uid).lean());
  }

  named(userName: string): Promise<Account | null> {
    return this.accounts.findOne({ login: loginOf(userName) }).lean();
  }

  withEmail(email: string): Promise<Account | null> {
    return this.accounts.findOne({ email }).lean();
  }

  /** People often type their address where the username is asked for. */
  knownAs(typed: string): Promise<Account | null> {
    return typed.includes('@') ? this.withEmail(loginOf(typed)) : this.named(typed);
  }

  async update(uid: string, changes: Partial<Account>): Promise<Account> {
    return found(
      await this.accounts.findByIdAndUpdate(uid, changes, { returnDocument: 'after' }).lean(),
    );
  }
}
