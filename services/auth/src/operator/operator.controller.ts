import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { SessionsService } from '../sessions/sessions.service.js';
import { AccountsService } from '../accounts/accounts.service.js';

/** What the `veersetu` command asks of this service. */
@Controller()
export class OperatorController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly sessionsService: SessionsService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles('addAdministrator')
  async addAdministrator({ input }: Incoming<'addAdministrator'>): Answer<'addAdministrator'> {
    const { userName: username, email } = input;
    const member = await this.accountsService.findByUsername(username);
    if (member?.email !== email) {
      const { _id } = await this.accountsService.create(
        { username, email, role: 'ADMIN' },
        'operator',
      );
      return { uid: _id, promoted: false };
    }

    const uid = member._id;
    await this.transactions.run(async () => {
      // Sessions opened with a member's rights do not quietly gain an administrator's.
      await this.sessionsService.endAllOf(uid);
      await this.accountsService.update(uid, { role: 'ADMIN' });
      await this.outbox.add('account.password-reset-requested', uid, { uid });
    });
    return { uid, promoted: true };
  }
}
