import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Accounts } from '../accounts/accounts.js';
import { AccountSettings } from '../accounts/settings.js';
import { EMAIL_CHANGES } from '../limits/limits.js';
import { ResetMails } from '../limits/reset-mails.js';
import { Proofs } from '../proofs/proofs.js';
import { FormerAddresses } from './former-addresses.js';
import { Links } from './links.js';

@Controller()
export class EmailChangeController {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly resetMails: ResetMails,
    private readonly former: FormerAddresses,
    private readonly proofs: Proofs,
    private readonly settings: AccountSettings,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles('requestEmailChange')
  async request({ input }: Incoming<'requestEmailChange'>): Answer<'requestEmailChange'> {
    const { uid, email } = input;
    const holder = await this.accounts.withEmail(email);
    if (holder?._id === uid) return { pending: false };
    if (input.strict || this.settings.STRICT_ACCOUNT_CHECKS) {
      await this.proofs.check(await this.accounts.get(uid), input);
    }
    await this.attemptLimiter.spend(
      [EMAIL_CHANGES.byMember, 'e-mail change by', uid],
      [EMAIL_CHANGES.toInbox, 'e-mail change to', canonicalEmail(email)],
    );
    if (holder) throw new Problem('EMAIL_TAKEN');

    await this.transactions.run(async () => {
      await this.accounts.update(uid, { pendingEmail: email });
      await this.outbox.add('account.email-change-requested', uid, { uid });
    });
    this.securityLog.note('email-change-requested', { uid });
    return { pending: true };
  }

  @Handles('confirmEmail')
  async confirm({ input, origin }: Incoming<'confirmEmail'>): Answer<'confirmEmail'> {
    try {
      const account = await this.transactions.run(async () => {
        const { uid, sentTo } = await this.links.use(input.token, ['email']);
        // The member may since have corrected a mistyped address, which a stranger received.
        const { email, pendingEmail } = await this.accounts.get(uid);
        if (pendingEmail !== sentTo) throw new Problem('LINK_EXPIRED');
        const formerId = await this.former.keep(uid, email);
        await this.outbox.add('account.email-changed', uid, { uid, formerId });
        return this.accounts.update(uid, { email: sentTo, pendingEmail: null });
      });
      this.securityLog.note('email-changed', { uid: account._id, origin });
      await this.resetMails.endWait(account);
      return { email: account.email };
    } catch (error) {
      throw isDuplicate(error, 'email') ? new Problem('EMAIL_TAKEN') : error;
    }
  }

  @Handles('getFormerAddress')
  async getFormer({ input }: Incoming<'getFormerAddress'>): Answer<'getFormerAddress'> {
    return { email: await this.former.get(input.formerId) };
  }
}
