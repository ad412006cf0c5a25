import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { ABUSE_RECORDS_KEPT } from '@veersetu/domain/abuse/limits';
import { dayOf } from '@veersetu/domain/time/days';
import { before } from '@veersetu/domain/time/durations';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { Viewer } from './contact-view.schema.js';
import { Review } from './review.schema.js';

/** Deletes a member's old contact views and the old reports against them, unless they are held. */
@Injectable()
export class OldRecordsWorker extends DueWork {
  readonly queue = 'old-abuse-records';

  constructor(
    @InjectModel(Viewer.name) private readonly viewers: Model<Viewer>,
    @InjectModel(Review.name) private readonly reviews: Model<Review>,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    const oldest = before(now, ABUSE_RECORDS_KEPT);
    const viewers = this.viewers.find({ 'views.day': { $lt: dayOf(oldest) } }, '_id');
    const reviews = this.reviews.find({ 'reports.at': { $lt: oldest }, heldAt: null }, '_id');
    return dueIds([...(await viewers.limit(SWEEP_BATCH)), ...(await reviews.limit(SWEEP_BATCH))]);
  }

  async run(_id: string): Promise<void> {
    const oldest = before(this.clock.now(), ABUSE_RECORDS_KEPT);
    await this.viewers.updateOne({ _id }, { $pull: { views: { day: { $lt: dayOf(oldest) } } } });
    await this.viewers.deleteOne({ _id, views: { $size: 0 } });
    const free = { _id, heldAt: null };
    await this.reviews.updateOne(free, { $pull: { reports: { at: { $lt: oldest } } } });
    await this.reviews.deleteOne({ ...free, reports: { $size: 0 } });
  }
}
