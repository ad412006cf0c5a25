import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Sessions } from '../sessions/sessions.js';
import { Account, loginOf } from './account.schema.js';
import { Accounts } from './accounts.js';
import { hashPassword } from './passwords.js';

/** What the `veersetu` command asks of this service. */
@Controller()
export class OperatorController {
  constructor(
    @InjectModel(Account.name) private readonly model: Model<Account>,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles('addAdministrator')
  async addAdministrator({ input }: Incoming<'addAdministrator'>): Answer<'addAdministrator'> {
    const member = await this.accounts.named(input.userName);
    if (member?.email !== input.email) {
      const { _id } = await this.accounts.create({ ...input, role: 'ADMIN' }, 'operator');
      return { uid: _id, promoted: false };
    }

    const uid = member._id;
    await this.transactions.run(async () => {
      // Sessions opened with a member's rights do not quietly gain an administrator's.
      await this.sessions.endAllOf(uid);
      await this.accounts.update(uid, { role: 'ADMIN' });
      await this.outbox.add('account.password-reset-requested', uid, { uid });
    });
    return { uid, promoted: true };
  }

  @Handles('addGeneratedAccounts')
  async addGenerated({ input }: Incoming<'addGeneratedAccounts'>): Answer<'addGeneratedAccounts'> {
    const accounts = await Promise.all(
      input.accounts.map(async ({ password, ...fields }) => ({
        ...fields,
        _id: newId(),
        login: loginOf(fields.userName),
        passwordHash: password ? await hashPassword(password) : null,
        generated: true,
        createdAt: this.clock.now(),
      })),
    );
    await this.model.bulkWrite(
      accounts.map(({ login, ...fields }) => ({
        updateOne: { filter: { login }, update: { $setOnInsert: fields }, upsert: true },
      })),
    );
    const stored = await this.model.find({ login: accounts.map(({ login }) => login) }).lean();
    const uids = new Map(stored.map(({ login, _id }) => [login, _id]));
    return { uids: accounts.map(({ login }) => found(uids.get(login))) };
  }
}
