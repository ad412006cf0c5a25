import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import { SIGN_IN_CODE } from '@veersetu/domain/accounts/limits';
import type { Language } from '@veersetu/domain/languages/languages';
import { tidyCode } from '@veersetu/domain/input/text';
import { after, HOUR } from '@veersetu/domain/time/durations';
import { badField, found } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import type { Origin } from '@veersetu/platform/calls/wire';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Signer } from '@veersetu/platform/crypto/signer';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import type { Contact } from '../accounts/contact.js';
import { CodeLimiter } from './code.limiter.js';
import { SignInCode } from './sign-in-code.schema.js';

@Injectable()
export class CodesService {
  constructor(
    @InjectModel(SignInCode.name) private readonly signInCodeModel: Model<SignInCode>,
    private readonly codeLimiter: CodeLimiter,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly signer: Signer,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async request(contact: Contact, language: Language, origin: Origin): Promise<void> {
    const bySms = 'phone' in contact;
    if (bySms && !(await this.serviceClient.call('getSignInOptions', {})).sms)
      throw badField('phone', 'noSmsCodes');
    await this.codeLimiter.spend(contact, origin);
    await this.transactions.run(async () => {
      const { _id: codeId } = await this.signInCodeModel.create({
        ...this.filterFor(contact),
        ...(bySms && { phone: this.keyring.seal(contact.phone), network: origin.network }),
        language,
        forgetAt: after(this.clock.now(), HOUR),
      });
      await this.outbox.add('sign-in-code.requested', codeId, {
        codeId,
        via: bySms ? 'sms' : 'email',
      });
    });
  }

  async issue(codeId: string): Promise<Reply<'issueSignInCode'>> {
    const { digits, lifetime } = SIGN_IN_CODE;
    const code = String(randomInt(10 ** digits)).padStart(digits, '0');
    const { email, phone, language } = found(
      await this.signInCodeModel.findByIdAndUpdate(codeId, {
        fingerprint: this.signer.fingerprint(code),
        validUntil: after(this.clock.now(), lifetime),
      }),
    );
    return { code, email, phone: phone ? this.keyring.open(phone) : null, language };
  }

  /**
   * Any live code of these contacts will do, since messages can arrive out of order. `checkFurther`
   * runs only for a right code, which stays usable if it throws.
   */
  async use(
    contacts: Contact[],
    typed: string,
    checkFurther?: () => Promise<void>,
    field = 'code',
  ): Promise<SignInCode> {
    const live = {
      $or: contacts.map((it) => this.filterFor(it)),
      validUntil: { $gt: this.clock.now() },
    };
    // The attempt is counted first, so that guesses sent together cannot outrun the count.
    await this.signInCodeModel.updateMany(live, { $inc: { attempts: 1 } });
    const right = {
      ...live,
      fingerprint: this.signer.fingerprint(tidyCode(typed).replace(/[ -]/g, '')),
      attempts: { $lte: SIGN_IN_CODE.maxAttempts },
    };
    if (!(await this.signInCodeModel.exists(right))) throw badField(field, 'signInCode');
    // The questions that follow a right code have limits of their own.
    await this.signInCodeModel.updateMany(
      { ...live, attempts: { $gt: 0 } },
      { $inc: { attempts: -1 } },
    );
    await checkFurther?.();
    const used = await this.signInCodeModel.findOneAndUpdate(right, { fingerprint: null });
    if (!used) throw badField(field, 'signInCode');
    if (used.network) await this.codeLimiter.refundUsedSms(used.network);
    return used;
  }

  async deleteSentTo(contact: Contact): Promise<void> {
    await this.signInCodeModel.deleteMany(this.filterFor(contact));
  }

  private filterFor(contact: Contact): { email: string } | { phoneMark: string } {
    return 'email' in contact ? contact : { phoneMark: this.signer.fingerprint(contact.phone) };
  }
}
