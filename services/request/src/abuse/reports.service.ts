import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { callsForHold, isUndecided } from '@veersetu/domain/abuse/reports';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { AlertsService } from '../alerts/alerts.service.js';
import { familyOf } from '../requests/patient-case.js';
import { RequestPolicy } from '../requests/request.policy.js';
import { RequestsService } from '../requests/requests.service.js';
import { HoldsService } from './holds.service.js';
import { Review, type Report } from './review.schema.js';

type Filed = Pick<Report, 'rid' | 'pledgeId' | 'counts'> & {
  reporter: string;
  reason?: Report['reason'];
};

/** What members say against each other. The one who is reported never learns who said it. */
@Injectable()
export class ReportsService {
  constructor(
    @InjectModel(Review.name) private readonly reviews: Model<Review>,
    private readonly alerts: AlertsService,
    private readonly requests: RequestsService,
    private readonly policy: RequestPolicy,
    private readonly holds: HoldsService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async ofDonor({ actor, input: { rid, id, reason } }: Incoming<'reportDonor'>): Promise<Report> {
    const request = await this.requests.get(rid);
    await this.policy.toFollow(actor, request);
    const { donor } = found(request.pledges.find((pledge) => pledge.id === id && !request.test));
    return this.file(donor, { reporter: actor.uid, rid, pledgeId: id, reason, counts: true });
  }

  async ofRequest({ actor: { uid }, input }: Incoming<'reportRequest'>): Promise<Report> {
    const { rid, reason } = input;
    const request = await this.requests.get(rid);
    const { requester, pledges, test } = request;
    if (test) throw new Problem('NOT_FOUND');
    // Anyone can have a shared link, and a hospital files for so many that some are always reported.
    const wasAsked =
      pledges.some(({ donor }) => donor === uid) ||
      (await this.alerts.between([uid], [rid])).some(({ sentAt }) => sentAt);
    const counts = wasAsked && familyOf(request) !== null;
    return this.file(requester, { reporter: uid, rid, pledgeId: null, reason, counts });
  }

  async by(reporter: string): Promise<Report[]> {
    const reviews = await this.reviews.find({ 'reports.reporter': reporter }).lean();
    return reviews.flatMap(({ reports }) => reports).filter((it) => it.reporter === reporter);
  }

  /** Without the request or the time, from which the member could tell who made them. */
  async against(uid: string): Promise<Pick<Report, 'reason' | 'verdict'>[]> {
    const reports = (await this.reviews.findById(uid).lean())?.reports ?? [];
    return reports.map(({ reason, verdict }) => ({ reason, verdict }));
  }

  async withdraw(id: string, reporter: string): Promise<void> {
    const theirs = { id, reporter, verdict: null };
    const filter = { reports: { $elemMatch: theirs } };
    const { _id } = found(
      await this.reviews.findOneAndUpdate(filter, { $pull: { reports: theirs } }),
    );
    await this.reviews.deleteOne({ _id, heldAt: null, reports: { $size: 0 } });
  }

  /** What they reported stays for the administrators, under no name. */
  async erase(uid: string): Promise<void> {
    await this.reviews.deleteOne({ _id: uid });
    await this.reviews.updateMany(
      { 'reports.reporter': uid },
      { $set: { 'reports.$[theirs].reporter': null } },
      { arrayFilters: [{ 'theirs.reporter': uid }] },
    );
  }

  private file(uid: string, filed: Filed): Promise<Report> {
    const { reporter, rid, pledgeId, reason = null } = filed;
    if (uid === reporter) throw new Problem('OWN_REPORT');
    return this.transactions.run(async () => {
      const { reports = [], heldAt } = (await this.reviews.findById(uid).lean()) ?? {};
      let report = reports.find(
        (it) => it.reporter === reporter && it.rid === rid && it.pledgeId === pledgeId,
      );
      if (!report) {
        // A held member is heard, but cannot hit back.
        const counts = filed.counts && !(await this.holds.isHeld(reporter));
        report = { ...filed, id: newId(), at: this.clock.now(), reason, counts, verdict: null };
        reports.push(report);
      } else if (reason && isUndecided(report)) report.reason = reason;

      await this.reviews.updateOne({ _id: uid }, { reports }, { upsert: true });
      if (!heldAt && callsForHold(reports)) await this.holds.begin(uid);
      return report;
    });
  }
}
