import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { KEPT_AFTER_END } from '@veersetu/domain/privacy/limits';
import { after } from '@veersetu/domain/time/durations';
import { notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { dueIds, DueWork, SWEEP_BATCH, type Due } from '@veersetu/platform/work/due-work';
import type { Model } from 'mongoose';
import { FormsService } from '../forms/forms.service.js';
import { Circle } from './circle.schema.js';
import { CirclesService } from './circles.service.js';

/** Moves open circles on as their days come, and clears closed ones away. */
@Injectable()
export class CirclesWorker extends DueWork {
  readonly queue = 'circles';

  constructor(
    @InjectModel(Circle.name) private readonly model: Model<Circle>,
    private readonly circles: CirclesService,
    private readonly forms: FormsService,
    private readonly clock: Clock,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    return dueIds(await this.model.find({ dueAt: { $lte: now } }, '_id').limit(SWEEP_BATCH));
  }

  async run(_id: string): Promise<void> {
    const circle = await this.circles.change(_id).catch(notFoundAsNull);
    if (!circle?.closedAt) return;
    const dueAt = after(circle.closedAt, KEPT_AFTER_END);
    await this.forms.release(circle.formId, _id, () =>
      dueAt <= this.clock.now()
        ? this.model.deleteOne({ _id }).exec()
        : this.model.updateOne({ _id }, { formId: null, dueAt }).exec(),
    );
  }
}
