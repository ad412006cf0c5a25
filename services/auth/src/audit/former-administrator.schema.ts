import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

/** An administrator who erased their account. The log still has to say who acted. */
@Schema({ collection: 'formerAdministrators' })
export class FormerAdministrator {
  /** The uid that they had. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) username!: string;
}

export const formerAdministratorModel = defineModel(FormerAdministrator);
