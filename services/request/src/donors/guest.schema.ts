import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required, sealed } from '@veersetu/platform/mongo/props';

/**
 * Someone who pledged through a helpline and has no account. They have a Donor under the same id,
 * so that their pledges and rests follow the same rules as a member's, whichever helpline rings.
 */
@Schema({ collection: 'guests' })
export class Guest {
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) phoneMark!: string;
  @Prop(sealed) contact!: Sealed<{ name: string; phone: string }>;
  /** Once the longest rest after their last yes is over. */
  @Prop(required(Date)) forgetAt!: Date;
}

export const guestModel = defineModel(Guest, [{ phoneMark: 1 }], [{ forgetAt: 1 }, EXPIRES]);
