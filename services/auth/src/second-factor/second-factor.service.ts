import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Site } from '@veersetu/directories/site';
import type { Reply } from '@veersetu/contracts/calls';
import { tidyCode } from '@veersetu/domain/input/text';
import { PROOF_TRIES } from '@veersetu/domain/privacy/limits';
import { badField, found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { AttemptLimiter } from '@veersetu/platform/limits/attempt-limiter';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { TOTP } from 'otpauth';
import type { Account } from '../accounts/account.schema.js';
import { FailedAttemptLogger } from '../proofs/failed-attempt.logger.js';
import { SecondFactor } from './second-factor.schema.js';
import { SecondFactorSettings } from './second-factor.settings.js';

/** Administrators' time-based codes (RFC 6238). */
@Injectable()
export class SecondFactorService {
  constructor(
    @InjectModel(SecondFactor.name) private readonly secondFactorModel: Model<SecondFactor>,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly failedAttemptLogger: FailedAttemptLogger,
    private readonly settings: SecondFactorSettings,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
    private readonly site: Site,
  ) {}

  async stateOf({ _id, role }: Account): Promise<Reply<'getMyPrivacy'>['secondFactor']> {
    if (role !== 'ADMIN') return null;
    if (await this.secondFactorModel.exists({ _id, on: true })) return 'on';
    return this.settings.REQUIRE_ADMIN_TOTP ? 'needed' : 'off';
  }

  /** Call this at every sign-in, after the first factor. Answers whether there was a second. */
  async check(uid: string, typed: string | undefined): Promise<boolean> {
    const factor = await this.secondFactorModel.findOne({ _id: uid, on: true }).lean();
    if (!factor) return false;
    if (!typed) throw badField('totp', 'totpNeeded');
    await this.take(factor, typed);
    return true;
  }

  async begin({ _id, userName: username }: Account): Promise<{ secret: string; uri: string }> {
    const totp = new TOTP({ issuer: this.site.name.en, label: username });
    const secret = totp.secret.base32;
    await this.secondFactorModel.updateOne(
      { _id, on: false },
      { secret: this.keyring.seal(secret) },
      { upsert: true },
    );
    return { secret, uri: totp.toString() };
  }

  /** Checks a code against the secret that is in use, or the one that waits to be. */
  async prove(uid: string, typed: string, { on }: Pick<SecondFactor, 'on'>): Promise<void> {
    const factor = found(await this.secondFactorModel.findOne({ _id: uid, on }).lean());
    await this.failedAttemptLogger.watch('proof-failed', { uid, how: 'totp' }, () =>
      this.take(factor, typed),
    );
  }

  async turnOn(uid: string): Promise<void> {
    await this.secondFactorModel.updateOne({ _id: uid }, { on: true });
  }

  /** Answers whether there was one in use. */
  async remove(uid: string): Promise<boolean> {
    return (await this.secondFactorModel.findByIdAndDelete(uid))?.on ?? false;
  }

  private async take({ _id, secret }: SecondFactor, typed: string): Promise<void> {
    const isRight = await this.attemptLimiter.attempt([PROOF_TRIES, 'totp', _id], async () => {
      const totp = new TOTP({ secret: this.keyring.open(secret) });
      const timestamp = this.clock.now().getTime();
      const drift = totp.validate({ token: tidyCode(typed).replace(/\D/g, ''), timestamp });
      if (drift === null) return false;
      const step = totp.counter({ timestamp }) + drift;
      const unused = { _id, lastStep: { $lt: step } };
      return (await this.secondFactorModel.updateOne(unused, { lastStep: step })).modifiedCount > 0;
    });
    if (!isRight) throw badField('totp', 'totp');
  }
}
