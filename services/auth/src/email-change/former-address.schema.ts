import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { randomId, required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'formerAddresses' })
export class FormerAddress {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(required(String)) email!: string;
  @Prop(required(Date)) forgetAt!: Date;
}

export const formerAddressModel = defineModel(
  FormerAddress,
  [{ uid: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
