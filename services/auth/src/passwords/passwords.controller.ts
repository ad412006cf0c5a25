import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField } from '@veersetu/platform/calls/problem';
import type { Origin } from '@veersetu/platform/calls/wire';
import { Outbox } from '@veersetu/platform/events/outbox';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Account } from '../accounts/account.schema.js';
import { AccountsService } from '../accounts/accounts.service.js';
import { hashPassword } from '../accounts/password-hash.js';
import { AccountsSettings } from '../accounts/accounts.settings.js';
import { weaknessOf } from './weak-passwords.js';
import { PasswordGuessLimiter } from '../limits/password-guess.limiter.js';
import { ResetMailLimiter } from '../limits/reset-mail.limiter.js';
import { ProofsService, wrongPassword } from '../proofs/proofs.service.js';
import { SessionsService } from '../sessions/sessions.service.js';
import type { LinkPurpose } from '../links/link.schema.js';
import { LinksService } from '../links/links.service.js';

const SETS_PASSWORD: LinkPurpose[] = ['welcome', 'reset'];

@Controller()
export class PasswordsController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly linksService: LinksService,
    private readonly sessionsService: SessionsService,
    private readonly passwordGuessLimiter: PasswordGuessLimiter,
    private readonly resetMailLimiter: ResetMailLimiter,
    private readonly proofsService: ProofsService,
    private readonly settings: AccountsSettings,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles('requestPasswordReset')
  async requestReset({
    input,
    origin,
  }: Incoming<'requestPasswordReset'>): Answer<'requestPasswordReset'> {
    const account = await this.accountsService.findByUsernameOrEmail(input.userName);
    const uid =
      (await this.resetMailLimiter.isDue(input.userName, account, origin)) && account?._id;
    if (uid) await this.outbox.add('account.password-reset-requested', uid, { uid });
    return { code: 'SENT' };
  }

  @Handles('checkPasswordToken')
  async checkToken({ input }: Incoming<'checkPasswordToken'>): Answer<'checkPasswordToken'> {
    const { uid } = await this.linksService.check(input.cookie, SETS_PASSWORD);
    const { userName, passwordHash } = await this.accountsService.get(uid);
    return { code: 'VALID', userName, hasPassword: passwordHash !== null };
  }

  @Handles('setPassword')
  async setPassword({ input, origin }: Incoming<'setPassword'>): Answer<'setPassword'> {
    const { uid } = await this.linksService.check(input.cookie, SETS_PASSWORD);
    if (input.userPass !== input.crfUserPass) throw badField('crfUserPass', 'passwordsDiffer');
    if (input.strict || this.settings.STRICT_ACCOUNT_CHECKS) {
      const weakness = weaknessOf(input.userPass, await this.accountsService.get(uid));
      if (weakness) throw badField('userPass', weakness);
    }

    await this.replace({ uid, how: 'link', origin }, input.userPass, async () => {
      await this.linksService.use(input.cookie, SETS_PASSWORD);
      await this.sessionsService.endAllOf(uid);
    });
    return { code: 'CHANGED' };
  }

  @Handles('changePassword')
  async change({ actor, input, origin }: Incoming<'changePassword'>): Answer<'changePassword'> {
    const { uid } = actor;
    const account = await this.accountsService.get(uid);
    if (!account.passwordHash) throw badField('userPass', 'noPassword');
    await this.proofsService.check(account, { userPass: input.userPass });
    const weakness = weaknessOf(input.newPass, account);
    if (weakness) throw badField('newPass', weakness);

    await this.replace(
      { uid, how: 'password', origin },
      input.newPass,
      async ({ passwordHash }) => {
        // A reset that landed while the old password was being checked must not be undone by it.
        if (passwordHash !== account.passwordHash) throw wrongPassword();
        await this.linksService.endAllOf(uid);
        await this.sessionsService.endOthersOf(actor);
      },
    );
    return {};
  }

  /** `endOldWays` runs in the same transaction, and can still refuse the change. */
  private async replace(
    change: { uid: string; how: 'link' | 'password'; origin: Origin },
    password: string,
    endOldWays: (before: Account) => Promise<void>,
  ): Promise<void> {
    const { uid, origin } = change;
    const passwordHash = await hashPassword(password);
    const account = await this.transactions.run(async () => {
      const before = await this.accountsService.get(uid);
      await endOldWays(before);
      if (before.passwordHash) await this.outbox.add('account.password-changed', uid, { uid });
      // Whoever had the old password may also have asked to move the account to their address.
      return this.accountsService.update(uid, { passwordHash, pendingEmail: null });
    });
    this.securityLog.note('password-changed', change);
    await this.passwordGuessLimiter.resetAfterNewPassword(account, origin);
    await this.resetMailLimiter.endWait(account);
  }
}
