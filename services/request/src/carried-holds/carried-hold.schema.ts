import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { list, nullable, randomId, required } from '@veersetu/platform/mongo/props';
import type { Report } from '../abuse/review.schema.js';

/** What an erased member who was held leaves behind. It names nobody. */
@Schema({ collection: 'carriedHolds' })
export class CarriedHold {
  @Prop(randomId) _id!: string;
  /** Keyed hashes of the contacts that they had proved. */
  @Prop(list(String)) marks!: string[];
  @Prop(list(Object)) reports!: Report[];
  /** The request from which their gap between requests ran. */
  @Prop(nullable(Object)) lastRequest!: { rid: string; at: Date } | null;
  @Prop(required(Date)) expiresAt!: Date;
}

export const carriedHoldModel = defineModel(
  CarriedHold,
  [{ marks: 1 }],
  [{ expiresAt: 1 }, EXPIRES],
);
