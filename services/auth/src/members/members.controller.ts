import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { containing } from '@veersetu/platform/mongo/containing';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { Account, viewOf } from '../accounts/account.schema.js';
import { Accounts } from '../accounts/accounts.js';
import { madeUpUsername } from '../accounts/made-up-username.js';
import { Sessions } from '../sessions/sessions.js';

/** What the console and its invitations ask of this service. */
@Controller()
export class MembersController {
  constructor(
    @InjectModel(Account.name) private readonly model: Model<Account>,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
  ) {}

  @Handles('searchAccounts')
  search({ input: { q, uids, ...paging } }: Incoming<'searchAccounts'>): Answer<'searchAccounts'> {
    const ways = [
      ...(q ? [{ login: containing(q) }, { email: containing(q) }] : []),
      ...(uids ? [{ _id: { $in: uids } }] : []),
    ];
    const filter = ways.length > 0 ? { $or: ways } : {};
    return findPage(this.model, { filter, sort: { createdAt: -1 } }, paging, (account) => ({
      ...viewOf(account),
      bloodGroup: account.bloodGroup,
      suspended: account.suspended,
      joinedAt: account.createdAt.toISOString(),
    }));
  }

  @Handles('setSuspension')
  async setSuspension({ actor, input }: Incoming<'setSuspension'>): Answer<'setSuspension'> {
    const { uid, suspended } = input;
    if (uid === actor.uid) throw new Problem('OWN_ACCOUNT');
    await this.transactions.run(async () => {
      if ((await this.accounts.get(uid)).suspended === suspended) return;
      await this.sessions.endAllOf(uid);
      await this.accounts.update(uid, { suspended });
      await this.outbox.add('account.suspension-changed', uid, { uid });
      await this.audit.record(actor, suspended ? 'member.suspended' : 'member.restored', uid);
    });
    return { suspended };
  }

  @Handles('addInvitedAccount')
  async addInvited({ input, origin }: Incoming<'addInvitedAccount'>): Answer<'addInvitedAccount'> {
    const { uid: _id, ...fields } = input;
    if (!(await this.model.exists({ _id }))) {
      await this.accounts.create({ _id, userName: madeUpUsername(), ...fields }, 'invitation');
    }
    return this.sessions.start(_id, origin);
  }
}
