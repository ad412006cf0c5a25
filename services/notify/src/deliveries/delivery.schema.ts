import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, required } from '@veersetu/platform/mongo/props';
import type { Channel } from '../templates/channel.js';

/** One notice to one person, on one channel at a time. It holds ids only, and is rendered when it is sent. */
@Schema({ collection: 'mails', minimize: false })
export class Delivery {
  /** Follows from the event and the reader, so a repeated event adds nothing. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) kind!: string;
  @Prop(required(Object)) refs!: { uid?: string; followUp?: boolean };
  /** The channels to try, best first, as they were chosen when it was enqueued. */
  @Prop(list(String)) route?: Channel[];
  /** Where it is now. The first release stored none: there the kind says. */
  @Prop(nullable(String)) channel?: Channel | null;
  /** The channels that are left to try. */
  @Prop(list(String)) fallbacks?: Channel[];
  /** A keyed hash of the id under which the provider will report on it. WhatsApp's ids hold the number. */
  @Prop(nullable(String)) providerId?: string | null;
  /** Set on an alert: the request or the camp that it is about. */
  @Prop(nullable(String)) subject!: string | null;
  /** On how many channels that alert may yet arrive, or has. Left out, it is one. */
  @Prop(defaulting(Number, 1)) routes?: number;
  /** Set on the one message of an alert that its donor answered. */
  @Prop({ type: Boolean }) answered?: boolean;
  @Prop(required(Number)) priority!: number;
  @Prop(required(String)) traceId!: string;
  @Prop(required(Date)) createdAt!: Date;

  /**
   * `accepted`: the provider has it, and its report is awaited. `dropped`: there was nothing left to
   * say by the time its turn came.
   */
  @Prop(defaulting(String, 'waiting')) state!:
    'waiting' | 'accepted' | 'sent' | 'dropped' | 'failed';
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
  [{ providerId: 1 }, { partialFilterExpression: { state: 'accepted' } }],
  [{ forgetAt: 1 }, EXPIRES],
);
