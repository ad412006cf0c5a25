import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import { ASKED_GIFTS } from '@veersetu/domain/blood/components';
import { LONGEST_DEFERRAL_YEARS } from '@veersetu/domain/centres/limits';
import { QUIET_AFTER_TURNED_AWAY } from '@veersetu/domain/requests/limits';
import { addMonths, type Day } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';

/** The one of a centre's staff who defers a donor. */
export interface Deferrer {
  uid: string;
  partnerId: string;
  centreId: string;
  centreName: string;
}

/** Call `defer` in a transaction, and then `DonorChangesService.follow`. No reason is ever taken. */
@Injectable()
export class DeferralsService {
  constructor(
    private readonly donors: DonorsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Checks what a call gave as `deferredUntil`. Null stands for good. */
  endOf(deferredUntil: string): Day | null {
    const today = this.clock.today();
    if (deferredUntil === 'permanent') return null;
    if (deferredUntil <= today) throw badField('deferredUntil', 'notAfterToday');
    if (deferredUntil > addMonths(today, LONGEST_DEFERRAL_YEARS * 12))
      throw badField('deferredUntil', 'deferralTooLong');
    return deferredUntil;
  }

  /** For a donor who was turned away with no date. They can end it themselves. */
  pause(uid: string): Promise<void> {
    return this.donors.keepQuiet(uid, after(this.clock.now(), QUIET_AFTER_TURNED_AWAY));
  }

  /** A second word on one visit corrects the first. It never shortens the deferral of another visit. */
  async defer(uid: string, visit: string, until: Day | null, by: Deferrer): Promise<void> {
    const id = hashOf(`${by.centreId} ${visit}`);
    const { deferrals } = await this.donors.update(uid, {});
    if (deferrals.some((it) => it.id === id && it.until === until)) return;
    const centre = { id: by.centreId, name: by.centreName, recordedAt: this.clock.now() };
    await this.donors.update(uid, {
      deferrals: [
        ...deferrals.filter((it) => it.id !== id),
        { id, until, gifts: ASKED_GIFTS, centre },
      ],
    });
    await this.auditService.recordFor(by.partnerId, by, 'member.deferred', uid);
  }

  /** Without `centre`, the caller is an administrator. */
  lift(actor: Actor, id: string, centre?: Pick<Deferrer, 'partnerId' | 'centreId'>): Promise<void> {
    return this.transactions.run(async () => {
      const { _id: uid, deferrals } = found(await this.donors.findWithDeferral(id));
      const recordedBy = found(deferrals.find((it) => it.id === id)?.centre).id;
      if (centre && centre.centreId !== recordedBy) throw new Problem('NOT_FOUND');
      if (uid === actor.uid) throw new Problem('OWN_DEFERRAL');
      await this.donors.update(uid, { $pull: { deferrals: { id } } });
      await this.donorChanges.follow(uid);
      await (centre
        ? this.auditService.recordFor(centre.partnerId, actor, 'member.deferral-lifted', uid)
        : this.auditService.record(actor, 'member.deferral-lifted', uid));
    });
  }
}
