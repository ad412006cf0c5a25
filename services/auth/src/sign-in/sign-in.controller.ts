import { Controller } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { Handles, type Answer, type Incoming, type Result } from '@veersetu/platform/calls/handles';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { AccountsService } from '../accounts/accounts.service.js';
import { ApiKeysService } from '../keys/api-keys.service.js';
import { PasswordGuessLimiter } from '../limits/password-guess.limiter.js';
import { FailedAttemptLogger } from '../proofs/failed-attempt.logger.js';
import { SecondFactorService } from '../second-factor/second-factor.service.js';
import { SessionsService } from '../sessions/sessions.service.js';
import { SmsSignInPolicy } from './sms-sign-in.policy.js';

@Controller()
export class SignInController {
  constructor(
    private readonly smsSignInPolicy: SmsSignInPolicy,
    private readonly accountsService: AccountsService,
    private readonly sessionsService: SessionsService,
    private readonly secondFactorService: SecondFactorService,
    private readonly passwordGuessLimiter: PasswordGuessLimiter,
    private readonly apiKeysService: ApiKeysService,
    private readonly failedAttemptLogger: FailedAttemptLogger,
    private readonly securityLog: SecurityLog,
  ) {}

  @Handles('login')
  async login({ input, origin }: Incoming<'login'>): Answer<'login'> {
    const { userName: username, userPass: password } = input;
    const account = await this.accountsService.findByUsernameOrEmail(username);
    const attempt = { uid: account?._id, how: 'password', origin } as const;
    const watched = (judge: () => Promise<boolean>): Promise<boolean> =>
      this.failedAttemptLogger.watch('sign-in-failed', attempt, judge);
    const refuse = (code: 'WRONG_CREDENTIALS' | 'SUSPENDED'): Result<'login'> => {
      this.securityLog.note('sign-in-failed', { ...attempt, why: code });
      return { code };
    };

    const isRight = await watched(() =>
      this.passwordGuessLimiter.isRight({ username, password }, account, origin),
    );
    if (!account || !isRight) return refuse('WRONG_CREDENTIALS');
    if (account.suspended && !input.whileSuspended) return refuse('SUSPENDED');
    const secondFactor = await watched(() =>
      this.secondFactorService.check(account._id, input.totp),
    );

    const session = await this.sessionsService.start(account._id, origin);
    // A reset that landed while the old password was being checked has missed this session.
    const { passwordHash, profileComplete } = await this.accountsService.get(account._id);
    if (passwordHash !== account.passwordHash) return refuse('WRONG_CREDENTIALS');
    this.securityLog.note('signed-in', { ...attempt, secondFactor });
    if (account.suspended) return { code: 'LIMITED_ACCESS', ...session };
    return { code: profileComplete ? 'ACCESS_GRANTED' : 'PROFILE_INCOMPLETE', ...session };
  }

  @Handles('logout')
  async logout({ actor }: Incoming<'logout'>): Answer<'logout'> {
    await this.sessionsService.end([actor.credentialId]);
    return {};
  }

  @Handles('identify')
  async identify({ input }: Incoming<'identify'>): Answer<'identify'> {
    const { credentialId } = input;
    const member = await this.identifyMember(credentialId, input.userAgent);
    return { actor: member ?? (await this.apiKeysService.identify(credentialId)) };
  }

  private async identifyMember(credentialId: string, userAgent?: string): Promise<Actor | null> {
    const session = await this.sessionsService.use(credentialId, userAgent);
    const account = session && (await this.accountsService.find(session.uid));
    if (!account) return null;
    const uid = account._id;
    if (account.suspended) return { uid, role: 'USER', credentialId, suspended: true };
    // The member may have become an owner since this session began.
    if (session.bySms && (await this.smsSignInPolicy.needsMoreThanSms(account))) return null;
    const lacksFactor = (await this.secondFactorService.stateOf(account)) === 'needed';
    return { uid, role: lacksFactor ? 'USER' : account.role, credentialId };
  }
}
