import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '../mongo/models.js';
import { required } from '../mongo/props.js';

/** An item of due work whose last run threw. */
@Schema({ collection: 'workFailures' })
export class WorkFailure {
  /** A hash of the queue and the item. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) queue!: string;
  @Prop(required(String)) item!: string;
  /** `dismissed`: dead, and an administrator wants to hear no more of it. */
  @Prop(required(String)) state!: 'retrying' | 'dead' | 'dismissed';
  @Prop(required(Number)) failures!: number;
  @Prop(required(Date)) since!: Date;
  @Prop(required(Date)) retryAt!: Date;
  @Prop(required(String)) error!: string;
}

export const workFailureModel = defineModel(WorkFailure, [{ state: 1, since: -1 }]);
