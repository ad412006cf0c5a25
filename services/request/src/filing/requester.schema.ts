import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, required } from '@veersetu/platform/mongo/props';

/** A member's allowances. Each submission writes here, so two at once conflict and one waits. */
@Schema({ collection: 'requesters' })
export class Requester {
  @Prop(required(String)) _id!: string;
  /** The request from which the gap runs. */
  @Prop(nullable(Object)) last!: { rid: string; at: Date } | null;
  @Prop(list(Date)) needsAddedAt!: Date[];
  @Prop(defaulting(Number, 0)) circlesStarted!: number;
}

export const requesterModel = defineModel(Requester);
