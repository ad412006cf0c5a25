import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { Accounts } from '../accounts/accounts.js';
import { madeUpUsername } from '../accounts/made-up-username.js';
import { KnownPlaces } from '../limits/known-places.js';
import { CODES } from '../limits/limits.js';
import { Attempts } from '../proofs/attempts.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';
import { SignInCodes } from './sign-in-codes.js';

@Controller()
export class CodesController {
  constructor(
    private readonly codes: SignInCodes,
    private readonly accounts: Accounts,
    private readonly secondFactors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly places: KnownPlaces,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly attempts: Attempts,
    private readonly securityLog: SecurityLog,
  ) {}

  @Handles('requestSignInCode')
  async request({ input, origin }: Incoming<'requestSignInCode'>): Answer<'requestSignInCode'> {
    const member = await this.accounts.withEmail(input.email);
    const { id, kind } = await this.places.placeOf(member?._id, origin);
    const inbox = canonicalEmail(input.email);
    // A member's own browser has an allowance that nobody else can use up.
    const tallies: Tally[] = [
      [CODES.daily, 'code', inbox, id],
      [CODES.hourly, 'code', inbox, kind === 'knownDevice' ? id : 'elsewhere'],
    ];
    if (kind === 'unknown') tallies.push([CODES.strangers, 'code for strangers', inbox]);
    await this.attemptLimiter.spend(...tallies);
    await this.codes.request(input);
    return {};
  }

  @Handles('issueSignInCode')
  issue({ input }: Incoming<'issueSignInCode'>): Answer<'issueSignInCode'> {
    return this.codes.issue(input.codeId);
  }

  @Handles('signInWithCode')
  async signIn({ input, origin }: Incoming<'signInWithCode'>): Answer<'signInWithCode'> {
    const { email, code, bloodGroup } = input;
    const member = await this.accounts.withEmail(email);
    const attempt = { uid: member?._id, how: 'code', origin } as const;
    let secondFactor = false;
    const { language } = await this.attempts.watch('sign-in-failed', attempt, async () => {
      const used = await this.codes.use(email, code, async () => {
        if (member) secondFactor = await this.secondFactors.check(member._id, input.totp);
      });
      if (!member?.suspended) return used;
      throw new Problem('FORBIDDEN', { message: 'This account is suspended.' });
    });

    const { _id, profileComplete } =
      member ??
      (await this.accounts.create(
        { userName: madeUpUsername(), email, language, bloodGroup },
        'code',
      ));
    const session = await this.sessions.start(_id, origin);
    this.securityLog.note('signed-in', { ...attempt, uid: _id, secondFactor });
    return { ...session, isNew: !member, profileComplete };
  }
}
