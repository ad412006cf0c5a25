import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed } from '@veersetu/contracts/calls';
import type { EventData } from '@veersetu/contracts/events';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { containing } from '@veersetu/platform/mongo/containing';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Account, loginOf } from './account.schema.js';

type NewAccount = { username: string } & Pick<Account, 'email'> &
  Partial<Pick<Account, '_id' | 'bloodGroup' | 'language' | 'role'>>;

@Injectable()
export class AccountsService {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** The unique indexes decide a race for a username or an e-mail address. */
  async create(
    { username, ...fields }: NewAccount,
    by: EventData<'account.created'>['by'],
  ): Promise<Account> {
    try {
      return await this.transactions.run(async () => {
        const account = await this.accountModel.create({
          ...fields,
          userName: username,
          login: loginOf(username),
          createdAt: this.clock.now(),
        });
        await this.outbox.add('account.created', account._id, { uid: account._id, by });
        return account.toObject();
      });
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      throw new Problem((await this.findByUsername(username)) ? 'USERNAME_TAKEN' : 'EMAIL_TAKEN');
    }
  }

  async get(uid: string): Promise<Account> {
    return found(await this.accountModel.findById(uid).lean());
  }

  find(uid: string): Promise<Account | null> {
    return this.accountModel.findById(uid).lean();
  }

  findByIds(uids: string[]): Promise<Account[]> {
    return this.accountModel.find({ _id: uids }).lean();
  }

  findByUsername(username: string): Promise<Account | null> {
    return this.accountModel.findOne({ login: loginOf(username) }).lean();
  }

  findByEmail(email: string): Promise<Account | null> {
    return this.accountModel.findOne({ email }).lean();
  }

  /** People often type their e-mail address where the username is asked for. */
  findByUsernameOrEmail(typed: string): Promise<Account | null> {
    return typed.includes('@') ? this.findByEmail(loginOf(typed)) : this.findByUsername(typed);
  }

  async update(uid: string, changes: Partial<Account>): Promise<Account> {
    return found(
      await this.accountModel.findByIdAndUpdate(uid, changes, { returnDocument: 'after' }).lean(),
    );
  }

  async recordConsent(uid: string, version: number): Promise<void> {
    await this.accountModel.updateOne(
      { _id: uid, 'consents.version': { $ne: version } },
      { $push: { consents: { version, at: this.clock.now() } } },
    );
  }

  search({
    q,
    uids,
    ...paging
  }: Parsed<'searchAccounts'>): Promise<{ items: Account[]; total: number }> {
    const ways = [
      ...(q ? [{ login: containing(q) }, { email: containing(q) }] : []),
      ...(uids ? [{ _id: { $in: uids } }] : []),
    ];
    const filter = ways.length > 0 ? { $or: ways } : {};
    return findPage(this.accountModel, { filter, sort: { createdAt: -1 } }, paging, (it) => it);
  }
}
