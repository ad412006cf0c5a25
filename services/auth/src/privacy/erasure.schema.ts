import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required, nullable } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'erasures' })
export class Erasure {
  /** The uid that the member had. */
  @Prop(required(String)) _id!: string;
  /** The account that it was joined to, if that is why it went. */
  @Prop(nullable(String)) into?: string | null;
  @Prop(required(Date)) repeatAt!: Date;
}

export const erasureModel = defineModel(Erasure, [{ repeatAt: 1 }]);
