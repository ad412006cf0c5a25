import { Injectable } from '@nestjs/common';
import type { Parsed } from '@veersetu/contracts/calls';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { NUMBER_TRUSTED_FOR } from '@veersetu/domain/accounts/limits';
import { compareNames } from '@veersetu/domain/people/names';
import { elapsed } from '@veersetu/domain/time/durations';
import { badField } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import { Clock } from '@veersetu/platform/time/clock';
import type { Account } from '../accounts/account.schema.js';
import { IDLE_NUMBER_TRIES } from '../limits/limits.js';

type Answers = Pick<Parsed<'signInWithCode'>, 'birthDay' | 'name' | 'notMine'>;

/** When a right code by SMS is not enough. */
@Injectable()
export class SmsSignInPolicy {
  constructor(
    private readonly knownPartnersService: KnownPartnersService,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly serviceClient: ServiceClient,
    private readonly clock: Clock,
  ) {}

  /** A SIM card is too easily taken over to be all that guards other people's data. */
  async needsMoreThanSms({ _id: uid, role }: Account): Promise<boolean> {
    return role === 'ADMIN' || (await this.knownPartnersService.isOwner(uid));
  }

  /** Whether the holder of the number is still the member. It throws what has yet to be answered. */
  async isHolder(account: Account, answers: Answers): Promise<boolean> {
    const provedAt = account.phoneProvedAt ?? account.createdAt;
    if (elapsed(provedAt, this.clock.now()) < NUMBER_TRUSTED_FOR) {
      if (answers.notMine) throw badField('notMine', 'invalid');
      return true;
    }
    if (answers.notMine) return false;

    const uid = account._id;
    const { name, facts } = await this.serviceClient.call('describeMember', { uid });
    if (facts.birthDay) {
      if (!answers.birthDay) throw badField('birthDay', 'birthDayNeeded');
      await this.judge(uid, 'birthDay', answers.birthDay === facts.birthDay);
    } else if (name) {
      if (!answers.name) throw badField('name', 'nameNeeded');
      await this.judge(uid, 'name', compareNames(answers.name, name) === 'same');
    } else if (account.email) {
      throw badField('email', 'emailNeeded');
    }
    return true;
  }

  private async judge(uid: string, field: keyof Answers, isRight: boolean): Promise<void> {
    const tries: Tally = [IDLE_NUMBER_TRIES, 'idle number', uid];
    if (await this.attemptLimiter.attempt(tries, () => Promise.resolve(isRight))) return;
    throw badField(field, 'notOnRecord');
  }
}
