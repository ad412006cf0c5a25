import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { list, randomId, required } from '@veersetu/platform/mongo/props';
import type { CentreDeferral } from '../donors/donor.schema.js';

/** The centres' deferrals of a member who erased their account. It names nobody. */
@Schema({ collection: 'carriedDeferrals' })
export class CarriedDeferral {
  @Prop(randomId) _id!: string;
  /** For each contact that they had proved, a keyed hash of it with their sex and year of birth. */
  @Prop(list(String)) marks!: string[];
  @Prop(list(Object)) deferrals!: CentreDeferral[];
  @Prop(required(Date)) expiresAt!: Date;
}

export const carriedDeferralModel = defineModel(
  CarriedDeferral,
  [{ marks: 1 }],
  [{ expiresAt: 1 }, EXPIRES],
);
