import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'erasures' })
export class Erasure {
  /** The uid that the member had. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) repeatAt!: Date;
}

export const erasureModel = defineModel(Erasure, [{ repeatAt: 1 }]);
