import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '../mongo/models.js';
import { defaulting, nullable, required } from '../mongo/props.js';

@Schema({ collection: 'inbox' })
export class InboxEntry {
  /** The event's id. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) state!: 'handled' | 'retrying' | 'dead';
  @Prop(required(Date)) receivedAt!: Date;
  @Prop(nullable(String)) type!: string | null;
  /** The event as it arrived, kept until it has been handled. */
  @Prop(nullable(String)) message!: string | null;
  @Prop(nullable(String)) error!: string | null;
  @Prop(defaulting(Number, 0)) failures!: number;
  @Prop(nullable(Date)) retryAt!: Date | null;
  @Prop(nullable(Date)) forgetAt!: Date | null;
}

export const inboxModel = defineModel(
  InboxEntry,
  [{ state: 1, retryAt: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
