import { Controller } from '@nestjs/common';
import { Handles, type Incoming, type Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { AccountsService } from '../accounts/accounts.service.js';
import { randomUsername } from '../accounts/random-username.js';
import { CodesService } from '../codes/codes.service.js';
import { FailedAttemptLogger } from '../proofs/failed-attempt.logger.js';
import { SecondFactorService } from '../second-factor/second-factor.service.js';
import { SessionsService } from '../sessions/sessions.service.js';

@Controller()
export class CodeSignInController {
  constructor(
    private readonly codesService: CodesService,
    private readonly accountsService: AccountsService,
    private readonly secondFactorService: SecondFactorService,
    private readonly sessionsService: SessionsService,
    private readonly failedAttemptLogger: FailedAttemptLogger,
    private readonly securityLog: SecurityLog,
  ) {}

  @Handles('signInWithCode')
  async signIn({ input, origin }: Incoming<'signInWithCode'>): Answer<'signInWithCode'> {
    const { email, code, bloodGroup } = input;
    const member = await this.accountsService.findByEmail(email);
    const attempt = { uid: member?._id, how: 'code', origin } as const;
    let secondFactor = false;
    const { language } = await this.failedAttemptLogger.watch(
      'sign-in-failed',
      attempt,
      async () => {
        const used = await this.codesService.use(email, code, async () => {
          if (member) secondFactor = await this.secondFactorService.check(member._id, input.totp);
        });
        if (!member?.suspended) return used;
        throw new Problem('FORBIDDEN', { message: 'This account is suspended.' });
      },
    );

    const { _id, profileComplete } =
      member ??
      (await this.accountsService.create(
        { username: randomUsername(), email, language, bloodGroup },
        'code',
      ));
    const session = await this.sessionsService.start(_id, origin);
    this.securityLog.note('signed-in', { ...attempt, uid: _id, secondFactor });
    return { ...session, isNew: !member, profileComplete };
  }
}
