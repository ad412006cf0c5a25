import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Proof } from '@veersetu/contracts/calls/privacy';
import type { Incoming, Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { SecurityLog } from '@veersetu/platform/logs/security-log';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Contact } from '../accounts/contact.js';
import { CodesService } from '../codes/codes.service.js';
import { ProofsService } from '../proofs/proofs.service.js';
import { SessionsService } from '../sessions/sessions.service.js';
import { JoiningService } from './joining.service.js';

/** Changes the contacts that sign in to an account. */
@Injectable()
export class ContactsService {
  constructor(
    private readonly accountsService: AccountsService,
    private readonly codesService: CodesService,
    private readonly proofsService: ProofsService,
    private readonly sessionsService: SessionsService,
    private readonly joiningService: JoiningService,
    private readonly securityLog: SecurityLog,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async provePhone({ actor, input, origin }: Incoming<'provePhone'>): Promise<void> {
    const { uid } = actor;
    const { phone } = input;
    await this.useCode({ phone }, input.contactCode, async () => {
      const holder = await this.accountsService.findByContact({ phone });
      if (holder?._id === uid) return;
      if (holder) throw new Problem('PHONE_TAKEN');
      await this.requireProof(actor, input);
      await this.sessionsService.endOthersBySms(actor);
    });
    await this.accountsService.setPhone(uid, phone);
    this.securityLog.note('phone-changed', { uid, origin });
  }

  async removePhone({ actor, origin }: Incoming<'removePhone'>): Promise<void> {
    const { uid } = actor;
    if (!(await this.accountsService.get(uid)).email) throw new Problem('EMAIL_NEEDED');
    await this.transactions.run(async () => {
      await this.sessionsService.endOthersBySms(actor);
      await this.accountsService.setPhone(uid, null);
    });
    this.securityLog.note('phone-changed', { uid, origin });
  }

  /** Only the right code learns whether the address has an account. */
  async addEmail({ actor, input, origin }: Incoming<'addEmail'>): Answer<'addEmail'> {
    const { uid } = actor;
    const { email } = input;
    if ((await this.accountsService.get(uid)).email) throw new Problem('HAS_EMAIL');
    const holder = await this.accountsService.findByEmail(email);
    await this.useCode({ email }, input.contactCode, async () => {
      if (holder) await this.joiningService.requireJoinable(uid, holder);
      if (holder && !input.join) throw new Problem('EMAIL_TAKEN');
      await this.requireProof(actor, input, async () => {
        if (holder) await this.joiningService.checkSecondFactor(holder, input.totp);
      });
    });
    if (holder)
      return { session: await this.joiningService.join({ from: uid, into: holder._id }, origin) };

    await this.transactions
      .run(async () => {
        await this.accountsService.update(uid, { email, pendingEmail: null });
        await this.outbox.add('account.email-added', uid, { uid });
      })
      .catch((error: unknown) => {
        throw isDuplicate(error, 'email') ? new Problem('EMAIL_TAKEN') : error;
      });
    this.securityLog.note('email-changed', { uid, origin });
    return { session: null };
  }

  private async useCode(
    contact: Contact,
    typed: string,
    checkFurther: () => Promise<void>,
  ): Promise<void> {
    await this.codesService.use([contact], typed, checkFurther, 'contactCode');
  }

  /** A new contact is a new way in, so a borrowed, signed-in phone must not be enough to add one. */
  private async requireProof(
    actor: Actor,
    proof: Proof,
    first?: () => Promise<void>,
  ): Promise<void> {
    const isFresh = await this.sessionsService.isFresh(actor);
    if (!isFresh && !proof.code && !proof.userPass) throw new Problem('PROOF_NEEDED');
    await first?.();
    if (!isFresh) await this.proofsService.check(await this.accountsService.get(actor.uid), proof);
  }
}
