import { Controller } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import type { Origin } from '@veersetu/platform/calls/wire';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import type { Account } from '../accounts/account.schema.js';
import { AccountsService, type NewAccount } from '../accounts/accounts.service.js';
import { contactIn } from '../accounts/contact.js';
import { randomUsername } from '../accounts/random-username.js';
import { CodesService } from '../codes/codes.service.js';
import { FailedAttemptLogger } from '../proofs/failed-attempt.logger.js';
import { SecondFactorService } from '../second-factor/second-factor.service.js';
import { SessionsService } from '../sessions/sessions.service.js';
import { SmsSignInPolicy } from './sms-sign-in.policy.js';

interface Admitted {
  account: Account;
  secondFactor: boolean;
}

@Controller()
export class CodeSignInController {
  constructor(
    private readonly codesService: CodesService,
    private readonly accountsService: AccountsService,
    private readonly smsSignInPolicy: SmsSignInPolicy,
    private readonly secondFactorService: SecondFactorService,
    private readonly sessionsService: SessionsService,
    private readonly failedAttemptLogger: FailedAttemptLogger,
    private readonly securityLog: SecurityLog,
  ) {}

  @Handles('signInWithCode')
  async signIn({ input, origin }: Incoming<'signInWithCode'>): Answer<'signInWithCode'> {
    const contact = contactIn(input);
    const bySms = 'phone' in contact;
    const holder = await this.accountsService.findByContact(contact);
    const attempt = { uid: holder?._id, how: bySms ? 'sms' : 'code', origin } as const;

    return this.failedAttemptLogger.watch('sign-in-failed', attempt, async () => {
      let admitted: Admitted | undefined;
      const { language } = await this.codesService.use([contact], input.code, async () => {
        if (holder) admitted = await this.admit(holder, bySms, input);
      });
      const fields = { ...contact, language, bloodGroup: input.bloodGroup, consent: input.consent };
      const account = admitted?.account ?? (await this.create(fields, holder, origin));
      const { _id: uid, suspended, profileComplete } = account;
      if (suspended && !input.whileSuspended)
        throw new Problem('FORBIDDEN', { message: 'This account is suspended.' });

      const secondFactor = admitted?.secondFactor ?? false;
      if (admitted && bySms) await this.accountsService.renewPhone(uid);
      const session = await this.sessionsService.start(uid, origin, {
        bySms: bySms && !secondFactor,
      });
      this.securityLog.note('signed-in', { ...attempt, uid, secondFactor });
      return { ...session, isNew: !admitted, profileComplete };
    });
  }

  /** The checks after a right code. Undefined if the number has passed to someone else. */
  private async admit(
    account: Account,
    bySms: boolean,
    input: Parsed<'signInWithCode'>,
  ): Promise<Admitted | undefined> {
    if (bySms && !(await this.smsSignInPolicy.isHolder(account, input))) return undefined;
    const secondFactor = await this.secondFactorService.check(account._id, input.totp);
    if (bySms && !secondFactor && (await this.smsSignInPolicy.needsMoreThanSms(account)))
      throw new Problem('SMS_NOT_ENOUGH');
    return { account, secondFactor };
  }

  private async create(
    fields: Omit<NewAccount, 'username'>,
    formerHolder: Account | null,
    origin: Origin,
  ): Promise<Account> {
    if (formerHolder) {
      await this.accountsService.setPhone(formerHolder._id, null, { lost: true });
      this.securityLog.note('phone-detached', { uid: formerHolder._id, origin });
    }
    return this.accountsService.create({ ...fields, username: randomUsername() }, 'code');
  }
}
