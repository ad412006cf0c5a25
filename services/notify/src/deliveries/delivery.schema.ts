import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';

/** One notice to one person on one channel. It holds ids only, and is rendered when it is sent. */
@Schema({ collection: 'mails', minimize: false })
export class Delivery {
  /** Follows from the event and the reader, so a repeated event adds nothing. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) kind!: string;
  @Prop(required(Object)) refs!: { uid?: string };
  /** Set on an alert: the request or the camp that it is about. */
  @Prop(nullable(String)) subject!: string | null;
  /** On how many channels that alert may yet arrive, or has. Left out, it is one. */
  @Prop(defaulting(Number, 1)) routes?: number;
  @Prop(required(Number)) priority!: number;
  @Prop(required(String)) traceId!: string;
  @Prop(required(Date)) createdAt!: Date;

  /** `dropped`: there was nothing left to say by the time its turn came. */
  @Prop(defaulting(String, 'waiting')) state!: 'waiting' | 'sent' | 'dropped' | 'failed';
  @Prop(nullable(Date)) dueAt!: Date | null;
  /** Marks the sender that last took it. */
  @Prop(nullable(String)) lease!: string | null;
  @Prop(defaulting(Number, 0)) failures!: number;
  @Prop(nullable(String)) error!: string | null;
  @Prop(nullable(Date)) forgetAt!: Date | null;
}

export const deliveryModel = defineModel(
  Delivery,
  [{ state: 1, priority: 1, dueAt: 1 }],
  [{ 'refs.uid': 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
