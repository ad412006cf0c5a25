import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Parsed, Reply } from '@veersetu/contracts/calls';
import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import { tidyCode } from '@veersetu/domain/input/text';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { badField, found } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { SignInCode } from './sign-in-code.schema.js';

@Injectable()
export class CodesService {
  constructor(
    @InjectModel(SignInCode.name) private readonly signInCodeModel: Model<SignInCode>,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  request({ email, language }: Parsed<'requestSignInCode'>): Promise<void> {
    return this.transactions.run(async () => {
      const forgetAt = after(this.clock.now(), HOUR);
      const { _id } = await this.signInCodeModel.create({ email, language, forgetAt });
      await this.outbox.add('sign-in-code.requested', _id, { codeId: _id });
    });
  }

  async issue(codeId: string): Promise<Reply<'issueSignInCode'>> {
    const { digits, lifetime } = SIGN_IN_CODE;
    const code = String(randomInt(10 ** digits)).padStart(digits, '0');
    const { email, language } = found(
      await this.signInCodeModel.findByIdAndUpdate(codeId, {
        fingerprint: this.signer.fingerprint(code),
        validUntil: after(this.clock.now(), lifetime),
      }),
    );
    return { code, email, language };
  }

  /**
   * Any of the address's live codes will do, since mails can arrive out of order. `checkFurther`
   * runs only for a right code, which stays usable if it throws.
   */
  async use(email: string, typed: string, checkFurther?: () => Promise<void>): Promise<SignInCode> {
    const live = { email, validUntil: { $gt: this.clock.now() } };
    // The attempt is counted first, so that guesses sent together cannot outrun the count.
    await this.signInCodeModel.updateMany(live, { $inc: { attempts: 1 } });
    const right = {
      ...live,
      fingerprint: this.signer.fingerprint(tidyCode(typed).replace(/[ -]/g, '')),
      attempts: { $lte: SIGN_IN_CODE.maxAttempts },
    };
    if (!(await this.signInCodeModel.exists(right))) throw badField('code', 'signInCode');
    await checkFurther?.();
    const used = await this.signInCodeModel.findOneAndUpdate(right, { fingerprint: null });
    if (!used) throw badField('code', 'signInCode');
    return used;
  }
}
