import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { isUndecided } from '@veersetu/domain/abuse/reports';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { Review, type Report } from './review.schema.js';

/** A held member is given nobody's contact. Their requests go on, since the patient may be real. */
@Injectable()
export class HoldsService {
  constructor(
    @InjectModel(Review.name) private readonly reviews: Model<Review>,
    private readonly donors: DonorsRepository,
    private readonly donorChanges: DonorChangesService,
    private readonly serviceClient: ServiceClient,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async isHeld(uid: string): Promise<boolean> {
    return (await this.reviews.exists({ _id: uid, heldAt: { $ne: null } })) !== null;
  }

  /** Call this in the transaction that stores the report. */
  async begin(uid: string): Promise<void> {
    await this.reviews.updateOne({ _id: uid }, { heldAt: this.clock.now() });
    await this.tellMatching(uid, true);
    await this.outbox.add('member.held', uid, { uid });
  }

  /** The reports against a member who is held. Otherwise null. */
  async groundsAgainst(uid: string): Promise<Report[] | null> {
    const review = await this.reviews.findById(uid).lean();
    return review?.heldAt ? review.reports : null;
  }

  /** Holds a new account for what stood against its erased one. Call this in a transaction. */
  async resume(uid: string, reports: Report[]): Promise<void> {
    await this.reviews.updateOne(
      { _id: uid },
      { $push: { reports: { $each: reports } } },
      { upsert: true },
    );
    await this.begin(uid);
  }

  /** The reports against an account, and its hold, pass to the one that it is joined to. */
  move({ from, into }: JoinedAccounts): Promise<void> {
    return this.transactions.run(async () => {
      const review = await this.reviews.findByIdAndDelete(from).lean();
      if (!review) return;
      await this.reviews.updateOne(
        { _id: into },
        { $push: { reports: { $each: review.reports } } },
        { upsert: true },
      );
      if (review.heldAt && !(await this.isHeld(into))) await this.begin(into);
    });
  }

  async decide({ actor, input: { uid, verdict } }: Incoming<'decideReview'>): Promise<void> {
    if (uid === actor.uid) throw new Problem('OWN_ACCOUNT');
    await this.awaitingVerdict(uid);
    // First, so that after a failure the member is still held and the verdict can be given again.
    if (verdict === 'upheld') {
      await this.serviceClient
        .call('setSuspension', { uid, suspended: true }, actor)
        .catch(notFoundAsNull);
    }
    await this.transactions.run(async () => {
      const { reports, heldAt } = await this.awaitingVerdict(uid);
      for (const report of reports) report.verdict ??= verdict;
      await this.reviews.updateOne({ _id: uid }, { reports, heldAt: null });
      await this.audit.record(actor, `member.reports-${verdict}`, uid);
      if (!heldAt) return;
      if (verdict === 'released') await this.outbox.add('member.released', uid, { uid });
      // The suspension's own event may be slow, and the hold must not lift before it.
      else await this.donors.update(uid, { suspended: true });
      await this.tellMatching(uid, false);
    });
  }

  private async awaitingVerdict(uid: string): Promise<Review> {
    const review = found(await this.reviews.findById(uid).lean());
    if (!review.heldAt && !review.reports.some(isUndecided)) throw new Problem('ALREADY_REVIEWED');
    return review;
  }

  private async tellMatching(uid: string, held: boolean): Promise<void> {
    await this.donors.update(uid, { held });
    await this.donorChanges.follow(uid);
  }
}
