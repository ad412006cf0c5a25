import { Controller } from '@nestjs/common';
import { NOTICE_VERSION } from '@veersetu/domain/privacy/limits';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AccountPresenter } from '../accounts/account.presenter.js';
import { AccountsService } from '../accounts/accounts.service.js';
import { randomUsername } from '../accounts/random-username.js';
import { SuspendedContactsService } from '../accounts/suspended-contacts.service.js';
import { SessionsService } from '../sessions/sessions.service.js';

/** What the console and its invitations ask of this service. */
@Controller()
export class MembersController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly accountPresenter: AccountPresenter,
    private readonly suspendedContactsService: SuspendedContactsService,
    private readonly sessionsService: SessionsService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
  ) {}

  @Handles('searchAccounts')
  async search({ input }: Incoming<'searchAccounts'>): Answer<'searchAccounts'> {
    const { items, total } = await this.accountsService.search(input);
    return {
      total,
      items: items.map((account) => this.accountPresenter.listed(account)),
    };
  }

  @Handles('setSuspension')
  async setSuspension({ actor, input }: Incoming<'setSuspension'>): Answer<'setSuspension'> {
    const { uid, suspended } = input;
    if (uid === actor.uid) throw new Problem('OWN_ACCOUNT');
    await this.transactions.run(async () => {
      const account = await this.accountsService.get(uid);
      if (account.suspended === suspended) return;
      if (!suspended) await this.suspendedContactsService.forget(account);
      else if (account.role === 'ADMIN')
        await this.accountsService.requireAnotherAdministrator(uid);
      await this.sessionsService.endAllOf(uid);
      await this.accountsService.update(uid, { suspended });
      await this.outbox.add('account.suspension-changed', uid, { uid });
      await this.auditService.record(
        actor,
        suspended ? 'member.suspended' : 'member.restored',
        uid,
      );
    });
    return { suspended };
  }

  @Handles('addInvitedAccount')
  async addInvited({ input, origin }: Incoming<'addInvitedAccount'>): Answer<'addInvitedAccount'> {
    const { uid: _id, ...fields } = input;
    if (!(await this.accountsService.find(_id))) {
      await this.accountsService.create(
        { _id, username: randomUsername(), ...fields },
        'invitation',
      );
    }
    await this.accountsService.recordConsent(_id, NOTICE_VERSION);
    return this.sessionsService.start(_id, origin, { bySms: !fields.email });
  }
}
