import { Controller } from '@nestjs/common';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import QRCode from 'qrcode';
import { AccountsService } from '../accounts/accounts.service.js';
import { ProofsService } from '../proofs/proofs.service.js';
import { SessionsService } from '../sessions/sessions.service.js';
import { SecondFactorService } from './second-factor.service.js';

@Controller()
export class SecondFactorController {
  constructor(
    private readonly secondFactorService: SecondFactorService,
    private readonly accountsService: AccountsService,
    private readonly sessionsService: SessionsService,
    private readonly proofsService: ProofsService,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** The account's role decides, since a session lacks it while a required factor is missing. */
  @Handles('beginSecondFactor')
  async begin({ actor, input }: Incoming<'beginSecondFactor'>): Answer<'beginSecondFactor'> {
    const account = await this.accountsService.get(actor.uid);
    const state = await this.secondFactorService.stateOf(account);
    if (!state) throw new Problem('FORBIDDEN');
    if (state === 'on') {
      throw new Problem('FORBIDDEN', { message: 'Turn the present second factor off first.' });
    }
    await this.proofsService.check(account, input);
    const made = await this.secondFactorService.begin(account);
    return { ...made, qrCode: await QRCode.toDataURL(made.uri) };
  }

  @Handles('confirmSecondFactor')
  async confirm({ actor, input }: Incoming<'confirmSecondFactor'>): Answer<'confirmSecondFactor'> {
    await this.secondFactorService.prove(actor.uid, input.totp, { on: false });
    await this.transactions.run(async () => {
      await this.sessionsService.endOthersOf(actor);
      await this.secondFactorService.turnOn(actor.uid);
      await this.tell(actor.uid, true);
    });
    this.securityLog.note('second-factor-changed', {
      uid: actor.uid,
      how: 'totp',
      secondFactor: true,
    });
    return {};
  }

  @Handles('removeSecondFactor')
  async remove({ actor, input }: Incoming<'removeSecondFactor'>): Answer<'removeSecondFactor'> {
    await this.secondFactorService.prove(actor.uid, input.totp, { on: true });
    await this.transactions.run(async () => {
      await this.sessionsService.endOthersOf(actor);
      if (await this.secondFactorService.remove(actor.uid)) await this.tell(actor.uid, false);
    });
    this.securityLog.note('second-factor-changed', {
      uid: actor.uid,
      how: 'totp',
      secondFactor: false,
    });
    return {};
  }

  @Handles('resetSecondFactor')
  async reset({ input }: Incoming<'resetSecondFactor'>): Answer<'resetSecondFactor'> {
    const account = await this.accountsService.findByUsername(input.userName);
    if (!account) throw new Problem('NOT_FOUND', { message: 'No account has this username.' });
    const uid = account._id;
    const removed = await this.transactions.run(async () => {
      if (!(await this.secondFactorService.remove(uid))) return false;
      await this.sessionsService.endAllOf(uid);
      await this.tell(uid, false);
      return true;
    });
    if (removed) {
      this.securityLog.note('second-factor-changed', { uid, how: 'operator', secondFactor: false });
    }
    return { removed };
  }

  private tell(uid: string, on: boolean): Promise<void> {
    return this.outbox.add('account.second-factor-changed', uid, { uid, on });
  }
}
