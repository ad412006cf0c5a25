import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { DAY } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem, found } from '@veersetu/platform/calls/problem';
import { Signer } from '@veersetu/platform/crypto/signer';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { Outbox } from '@veersetu/platform/events/outbox';
import { canonicalEmail } from '@veersetu/domain/accounts/canonical-email';
import { AttemptLimiter, type Tally } from '@veersetu/platform/limits/attempt-limiter';
import type { Model } from 'mongoose';
import { AccountPresenter } from './account.presenter.js';
import { Account } from './account.schema.js';
import { AccountsService } from './accounts.service.js';

const WELCOMES = { max: 10, period: DAY };
const USERNAME_MAILS = { max: 5, period: DAY };

@Controller()
export class AccountsController {
  constructor(
    @InjectModel(Account.name) private readonly accountModel: Model<Account>,
    private readonly accountsService: AccountsService,
    private readonly accountPresenter: AccountPresenter,
    private readonly attemptLimiter: AttemptLimiter,
    private readonly signer: Signer,
    private readonly outbox: Outbox,
  ) {}

  @Handles('signUp')
  async signUp({ input }: Incoming<'signUp'>): Answer<'signUp'> {
    const welcomes: Tally = [WELCOMES, 'welcome', canonicalEmail(input.email)];
    await this.attemptLimiter.spend(welcomes);
    try {
      const { userName: username, ...fields } = input;
      await this.accountsService.create({ username, ...fields }, 'signUp');
      return { code: 'CREATED', newVeer: { veerEmail: input.email } };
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
    return this.accountPresenter.own(await this.accountsService.get(actor.uid));
  }

  @Handles('setLanguage')
  async setLanguage({ actor, input }: Incoming<'setLanguage'>): Answer<'setLanguage'> {
    return this.accountPresenter.own(await this.accountsService.update(actor.uid, input));
  }

  @Handles('getAccount')
  async get({ input }: Incoming<'getAccount'>): Answer<'getAccount'> {
    return this.accountPresenter.internal(await this.accountsService.get(input.uid));
  }

  @Handles('getAccounts')
  async getSeveral({ input }: Incoming<'getAccounts'>): Answer<'getAccounts'> {
    const accounts = await this.accountsService.findByIds(input.uids);
    return accounts.map((account) => this.accountPresenter.internal(account));
  }

  @Handles('findAccountsByEmail')
  async findByEmail({ input }: Incoming<'findAccountsByEmail'>): Answer<'findAccountsByEmail'> {
    const accounts = await this.accountModel.find({ email: { $in: input.emails } }).lean();
    return accounts.map(({ _id, email }) => ({ uid: _id, email: found(email) }));
  }

  @Handles('findAccountsByPhone')
  async findByPhone({ input }: Incoming<'findAccountsByPhone'>): Answer<'findAccountsByPhone'> {
    const marks = input.phones.map((phone) => this.signer.fingerprint(phone));
    const accounts = await this.accountModel.find({ phoneMark: { $in: marks } }).lean();
    return accounts.map((it) => ({ uid: it._id, phone: found(this.accountsService.phoneOf(it)) }));
  }

  @Handles('listAdministrators')
  listAdministrators(): Answer<'listAdministrators'> {
    return this.accountModel.distinct('_id', { role: 'ADMIN', suspended: false });
  }

  @OnEvent('profile.changed')
  async noteCompleteProfile({ data }: Event<'profile.changed'>): Promise<void> {
    await this.accountModel.updateOne({ _id: data.uid }, { profileComplete: data.complete });
  }
}
