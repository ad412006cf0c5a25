import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Accounts } from '../accounts/accounts.js';
import { Links } from './links.js';

@Controller()
export class EmailChangeController {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles('requestEmailChange')
  async request({ input }: Incoming<'requestEmailChange'>): Answer<'requestEmailChange'> {
    const { uid, email } = input;
    const holder = await this.accounts.withEmail(email);
    if (holder?._id === uid) return { pending: false };
    if (holder) throw new Problem('EMAIL_TAKEN');

    await this.transactions.run(async () => {
      await this.accounts.update(uid, { pendingEmail: email });
      await this.outbox.add('account.email-change-requested', uid, { uid });
    });
    return { pending: true };
  }

  @Handles('confirmEmail')
  async confirm({ input }: Incoming<'confirmEmail'>): Answer<'confirmEmail'> {
    try {
      return await this.transactions.run(async () => {
        const { uid, sentTo } = await this.links.use(input.token, ['email']);
        // The member may since have corrected a mistyped address, which a stranger received.
        const { pendingEmail } = await this.accounts.get(uid);
        if (pendingEmail !== sentTo) throw new Problem('LINK_EXPIRED');
        await this.accounts.update(uid, { email: sentTo, pendingEmail: null });
        return { email: sentTo };
      });
    } catch (error) {
      throw isDuplicate(error, 'email') ? new Problem('EMAIL_TAKEN') : error;
    }
  }
}
