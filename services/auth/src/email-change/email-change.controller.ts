import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem, found } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AccountsService } from '../accounts/accounts.service.js';
import { AccountsSettings } from '../accounts/accounts.settings.js';
import { EMAIL_CHANGES } from '../limits/limits.js';
import { ResetMailLimiter } from '../limits/reset-mail.limiter.js';
import { ProofsService } from '../proofs/proofs.service.js';
import { FormerAddressesService } from './former-addresses.service.js';
import { LinksService } from '../links/links.service.js';

@Controller()
export class EmailChangeController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly linksService: LinksService,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly resetMailLimiter: ResetMailLimiter,
    private readonly formerAddressesService: FormerAddressesService,
    private readonly proofsService: ProofsService,
    private readonly settings: AccountsSettings,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles('requestEmailChange')
  async request({ input }: Incoming<'requestEmailChange'>): Answer<'requestEmailChange'> {
    const { uid, email } = input;
    const holder = await this.accountsService.findByEmail(email);
    if (holder?._id === uid) {
      await this.dropPending(uid);
      return { pending: false };
    }
    if (input.strict || this.settings.STRICT_ACCOUNT_CHECKS) {
      await this.proofsService.check(await this.accountsService.get(uid), input);
    }
    await this.attemptLimiter.spend(
      [EMAIL_CHANGES.byMember, 'e-mail change by', uid],
      [EMAIL_CHANGES.toInbox, 'e-mail change to', canonicalEmail(email)],
    );
    if (holder) throw new Problem('EMAIL_TAKEN');

    await this.transactions.run(async () => {
      await this.accountsService.update(uid, { pendingEmail: email });
      await this.outbox.add('account.email-change-requested', uid, { uid });
    });
    this.securityLog.note('email-change-requested', { uid });
    return { pending: true };
  }

  @Handles('cancelEmailChange')
  async cancel({ actor }: Incoming<'cancelEmailChange'>): Answer<'cancelEmailChange'> {
    await this.dropPending(actor.uid);
    return {};
  }

  @Handles('confirmEmail')
  async confirm({ input, origin }: Incoming<'confirmEmail'>): Answer<'confirmEmail'> {
    try {
      const account = await this.transactions.run(async () => {
        const { uid, sentTo } = await this.linksService.use(input.token, ['email']);
        // The member may since have corrected a mistyped address, which a stranger received.
        const { email, pendingEmail } = await this.accountsService.get(uid);
        if (pendingEmail !== sentTo) throw new Problem('LINK_EXPIRED');
        if (email) {
          const formerId = await this.formerAddressesService.keep(uid, email);
          await this.outbox.add('account.email-changed', uid, { uid, formerId });
        } else await this.outbox.add('account.email-added', uid, { uid });
        return this.accountsService.update(uid, { email: sentTo, pendingEmail: null });
      });
      this.securityLog.note('email-changed', { uid: account._id, origin });
      await this.resetMailLimiter.endWait(account);
      return { email: found(account.email) };
    } catch (error) {
      throw isDuplicate(error, 'email') ? new Problem('EMAIL_TAKEN') : error;
    }
  }

  @Handles('getFormerAddress')
  async getFormer({ input }: Incoming<'getFormerAddress'>): Answer<'getFormerAddress'> {
    return { email: await this.formerAddressesService.get(input.formerId) };
  }

  private dropPending(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      await this.accountsService.update(uid, { pendingEmail: null });
      await this.linksService.endEmailChangesOf(uid);
    });
  }
}
