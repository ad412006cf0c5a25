import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { ALERTS_KEPT } from '@veersetu/domain/privacy/limits';
import { before, SECOND } from '@veersetu/domain/time/durations';
import { Clock } from '@veersetu/platform/time/clock';
import { DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import { Types, type Model, type QueryFilter } from 'mongoose';
import { Alert } from './alert.schema.js';

/** An alert that was never sent has no time but the one in its id. */
function oldAt(now: Date): QueryFilter<Alert> {
  const kept = before(now, ALERTS_KEPT);
  const firstId = Types.ObjectId.createFromTime(Math.floor(+kept / SECOND));
  return { $or: [{ sentAt: { $lt: kept } }, { sentAt: null, _id: { $lt: firstId } }] };
}

/** Deletes the record of old alerts. What they taught stays in each donor's keenness. */
@Injectable()
export class OldAlertsWorker extends DueWork {
  readonly queue = 'old-alerts';

  constructor(
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    return (await this.alerts.exists(oldAt(now))) ? [{ id: 'oldest' }] : [];
  }

  async run(): Promise<void> {
    const old = await this.alerts.find(oldAt(this.clock.now()), '_id').limit(SWEEP_BATCH).lean();
    await this.alerts.deleteMany({ _id: { $in: old.map(({ _id }) => _id) } });
  }
}
