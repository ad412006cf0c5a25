import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'sessions' })
export class Session {
  /** The hash of its cookie. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(required(Date)) createdAt!: Date;
  @Prop(required(Date)) expiresAt!: Date;
}

export const sessionModel = defineModel(Session, [{ uid: 1 }], [{ expiresAt: 1 }, EXPIRES]);
