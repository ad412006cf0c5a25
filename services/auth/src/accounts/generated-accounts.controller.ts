import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { fragmentsOf } from '@veersetu/platform/mongo/containing';
import { Account, loginOf } from './account.schema.js';
import { hashPassword } from './password-hash.js';

/** Stores the demo's members. */
@Controller()
export class GeneratedAccountsController {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly clock: Clock,
  ) {}

  @Handles('addGeneratedAccounts')
  async addGenerated({ input }: Incoming<'addGeneratedAccounts'>): Answer<'addGeneratedAccounts'> {
    const accounts = await Promise.all(
      input.accounts.map(async ({ password, ...fields }) => ({
        ...fields,
        _id: newId(),
        login: loginOf(fields.userName),
        fragments: fragmentsOf(loginOf(fields.userName), fields.email),
        passwordHash: password ? await hashPassword(password) : null,
        generated: true,
        createdAt: this.clock.now(),
      })),
    );
    await this.accountModel.bulkWrite(
      accounts.map(({ login, ...fields }) => ({
        updateOne: { filter: { login }, update: { $setOnInsert: fields }, upsert: true },
      })),
    );
    const stored = await this.accountModel
      .find({ login: accounts.map(({ login }) => login) })
      .lean();
    const uids = new Map(stored.map(({ login, _id }) => [login, _id]));
    return { uids: accounts.map(({ login }) => found(uids.get(login))) };
  }
}
