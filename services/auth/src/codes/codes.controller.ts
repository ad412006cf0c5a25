import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Accounts } from '../accounts/accounts.js';
import { madeUpUsername } from '../accounts/made-up-username.js';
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
  ) {}

  @Handles('requestSignInCode')
  async request({ input }: Incoming<'requestSignInCode'>): Answer<'requestSignInCode'> {
    await this.codes.request(input);
    return {};
  }

  @Handles('issueSignInCode')
  issue({ input }: Incoming<'issueSignInCode'>): Answer<'issueSignInCode'> {
    return this.codes.issue(input.codeId);
  }

  @Handles('signInWithCode')
  async signIn({ input }: Incoming<'signInWithCode'>): Answer<'signInWithCode'> {
    const { email, code, bloodGroup } = input;
    const member = await this.accounts.withEmail(email);
    const { language } = await this.codes.use(email, code, async () => {
      if (member) await this.secondFactors.check(member._id, input.totp);
    });
    if (member?.suspended)
      throw new Problem('FORBIDDEN', { message: 'This account is suspended.' });

    const { _id, profileComplete } =
      member ??
      (await this.accounts.create(
        { userName: madeUpUsername(), email, language, bloodGroup },
        'code',
      ));
    return { ...(await this.sessions.start(_id)), isNew: !member, profileComplete };
  }
}
