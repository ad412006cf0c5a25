import { Controller } from '@nestjs/common';
import { KnownPartnersService } from '@veersetu/directories/known-partners';
import { UNUSED_ACCOUNT_AGE } from '@veersetu/domain/accounts/invitations';
import { NOTICE_VERSION } from '@veersetu/domain/privacy/limits';
import { before } from '@veersetu/domain/time/durations';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { AccountsService } from '../accounts/accounts.service.js';
import { ProofsService } from '../proofs/proofs.service.js';
import { SecondFactorService } from '../second-factor/second-factor.service.js';
import { ErasuresWorker } from './erasures.worker.js';

@Controller()
export class PrivacyController {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly secondFactorService: SecondFactorService,
    private readonly proofsService: ProofsService,
    private readonly erasuresWorker: ErasuresWorker,
    private readonly knownPartnersService: KnownPartnersService,
    private readonly clock: Clock,
  ) {}

  @Handles('getMyPrivacy')
  get({ actor }: Incoming<'getMyPrivacy'>): Answer<'getMyPrivacy'> {
    return this.standingOf(actor.uid);
  }

  @Handles('giveConsent')
  async consent({ actor: { uid } }: Incoming<'giveConsent'>): Answer<'giveConsent'> {
    await this.accountsService.recordConsent(uid, NOTICE_VERSION);
    return this.standingOf(uid);
  }

  @Handles('eraseMe')
  async erase({ actor, input }: Incoming<'eraseMe'>): Answer<'eraseMe'> {
    await this.proofsService.check(await this.accountsService.get(actor.uid), input);
    // A suspended owner could not hand the organization over, and may still be erased.
    if (!actor.suspended && (await this.knownPartnersService.isLastOwnerOfStaff(actor.uid)))
      throw new Problem('LAST_OWNER');
    await this.erasuresWorker.erase(actor.uid);
    return {};
  }

  @Handles('discardUnusedAccount')
  async discard({
    input: { uid },
  }: Incoming<'discardUnusedAccount'>): Answer<'discardUnusedAccount'> {
    const { role, passwordHash, profileComplete, createdAt } = await this.accountsService.get(uid);
    const isNew = createdAt > before(this.clock.now(), UNUSED_ACCOUNT_AGE);
    const erased = isNew && role === 'USER' && passwordHash === null && !profileComplete;
    if (erased) await this.erasuresWorker.erase(uid);
    return { erased };
  }

  private async standingOf(uid: string): Answer<'getMyPrivacy'> {
    const account = await this.accountsService.get(uid);
    const consent = account.consents?.find(({ version }) => version === NOTICE_VERSION);
    return {
      consentedAt: consent?.at.toISOString() ?? null,

      hasPassword: account.passwordHash !== null,
      secondFactor: await this.secondFactorService.stateOf(account),
    };
  }
}
