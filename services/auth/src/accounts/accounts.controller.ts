import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Reply } from '@veersetu/contracts/calls';
import type { Event } from '@veersetu/contracts/events';
import { DAY } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Outbox } from '@veersetu/platform/events/outbox';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import type { Model } from 'mongoose';
import { Account, viewOf } from './account.schema.js';
import { AccountsService } from './accounts.service.js';

const WELCOMES = { max: 10, period: DAY };
const USERNAME_MAILS = { max: 5, period: DAY };

const fullViewOf = (account: Account): Reply<'getAccount'> => ({
  ...viewOf(account),
  bloodGroup: account.bloodGroup,
  suspended: account.suspended,
});

@Controller()
export class AccountsController {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly accountsService: AccountsService,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly outbox: Outbox,
  ) {}

  @Handles('signUp')
  async signUp({ input }: Incoming<'signUp'>): Answer<'signUp'> {
    const welcomes: Tally = [WELCOMES, 'welcome', canonicalEmail(input.email)];
    await this.attemptLimiter.spend(welcomes);
    try {
      const { userName: username, ...fields } = input;
      const { email } = await this.accountsService.create({ username, ...fields }, 'signUp');
      return { code: 'CREATED', newVeer: { veerEmail: email } };
    } catch (error) {
      const code = error instanceof Problem && error.code;
      if (code !== 'USERNAME_TAKEN' && code !== 'EMAIL_TAKEN') throw error;
      await this.attemptLimiter.refund(welcomes);
      return { code };
    }
  }

  @Handles('checkUsername')
  async checkUsername({ input }: Incoming<'checkUsername'>): Answer<'checkUsername'> {
    return {
      code: (await this.accountsService.findByUsername(input.userName))
        ? 'USERNAME_TAKEN'
        : 'USERNAME_FREE',
    };
  }

  @Handles('recoverUsername')
  async recoverUsername({ input }: Incoming<'recoverUsername'>): Answer<'recoverUsername'> {
    // Counted whether or not it has an account, so that the refusal says nothing of that.
    await this.attemptLimiter.spend([USERNAME_MAILS, 'username', canonicalEmail(input.userEmail)]);
    const uid = (await this.accountsService.findByEmail(input.userEmail))?._id;
    if (uid) await this.outbox.add('account.username-requested', uid, { uid });
    return { code: 'SENT' };
  }

  @Handles('getMyAccount')
  async getMine({ actor }: Incoming<'getMyAccount'>): Answer<'getMyAccount'> {
    return viewOf(await this.accountsService.get(actor.uid));
  }

  @Handles('setLanguage')
  async setLanguage({ actor, input }: Incoming<'setLanguage'>): Answer<'setLanguage'> {
    return viewOf(await this.accountsService.update(actor.uid, input));
  }

  @Handles('getAccount')
  async get({ input }: Incoming<'getAccount'>): Answer<'getAccount'> {
    return fullViewOf(await this.accountsService.get(input.uid));
  }

  @Handles('getAccounts')
  async getSeveral({ input }: Incoming<'getAccounts'>): Answer<'getAccounts'> {
    return (await this.accountsService.findByIds(input.uids)).map(fullViewOf);
  }

  @Handles('findAccountsByEmail')
  async findByEmail({ input }: Incoming<'findAccountsByEmail'>): Answer<'findAccountsByEmail'> {
    return (await this.accountModel.find({ email: { $in: input.emails } }).lean()).map(viewOf);
  }

  @Handles('listAdministrators')
  listAdministrators(): Answer<'listAdministrators'> {
    return this.accountModel.distinct('_id', { role: 'ADMIN', suspended: false });
  }

  /** A profile never becomes incomplete again, so the order of these events does not matter. */
  @OnEvent('profile.changed')
  async noteCompleteProfile({ data }: Event<'profile.changed'>): Promise<void> {
    if (data.complete)
      await this.accountModel.updateOne({ _id: data.uid }, { profileComplete: true });
  }
}
