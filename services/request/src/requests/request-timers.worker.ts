import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { BloodRequest } from './request.schema.js';
import { RequestsService } from './requests.service.js';

/** Reminders, lapses, risks and expiry. */
@Injectable()
export class RequestTimersWorker extends DueWork {
  readonly queue = 'timers';

  constructor(
    @InjectModel(BloodRequest.name) private readonly model: Model<BloodRequest>,
    private readonly requests: RequestsService,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    const neverAssessed = { status: 'open', test: false, riskCount: null } as const;
    const due = this.model.find({ $or: [{ timerAt: { $lte: now } }, neverAssessed] }, '_id');
    return dueIds(await due.limit(SWEEP_BATCH).lean());
  }

  /** Every change first applies what time has brought, so an empty one is all that is needed. */
  async run(rid: string): Promise<void> {
    await this.requests.change(rid, null, () => undefined);
  }
}
