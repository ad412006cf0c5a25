import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';

/** When to look next for donors to invite to a camp. The camp itself is read from `partner`. */
@Schema({ collection: 'campAppeals' })
export class CampAppeal {
  /** The camp's id. */
  @Prop(required(String)) _id!: string;
  @Prop(defaulting(Number, 0)) revision!: number;
  @Prop(nullable(Date)) dueAt!: Date | null;
  @Prop(defaulting(Number, 0)) invited!: number;
}

export const campAppealModel = defineModel(CampAppeal, [{ dueAt: 1 }]);
