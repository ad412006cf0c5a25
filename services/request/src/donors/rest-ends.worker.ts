import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { usualGift } from '@veersetu/domain/eligibility/rests';
import { startOf } from '@veersetu/domain/time/days';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { centreDeferralsOf, Donor, isReady } from './donor.schema.js';

/** Tells a donor on the day that they can give again. */
@Injectable()
export class RestEndsWorker extends DueWork {
  readonly queue = 'rest-ends';

  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(await this.donors.find({ restEndsAt: { $lte: now } }, '_id').limit(SWEEP_BATCH));
  }

  run(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      const due = { _id: uid, restEndsAt: { $lte: this.clock.now() } };
      const donor: Donor | null = await this.donors
        .findOneAndUpdate(due, { restEndsAt: null })
        .lean();
      if (!donor || !isReady(donor) || !donor.alertsOn) return;

      // A notice on the day that a centre's deferral ends would tell its length.
      if (centreDeferralsOf(donor, this.clock.today()).length > 0) return;
      const gift = usualGift(donor.history);
      const eligibility = eligibilityOn(this.clock.today(), donor, gift);
      if (eligibility.eligible) await this.outbox.add('donor.rested', uid, { uid, gift });
      else if (eligibility.from) {
        await this.donors.updateOne({ _id: uid }, { restEndsAt: startOf(eligibility.from) });
      }
    });
  }
}
