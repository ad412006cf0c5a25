import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { nullable, required, defaulting } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'sessions' })
export class Session {
  /** The hash of its cookie. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) uid!: string;
  /** The browser and the system that first used it. */
  @Prop(nullable(String)) device!: string | null;
  /** A code by SMS was all that opened it. */
  @Prop(defaulting(Boolean, false)) bySms?: boolean;
  @Prop(required(Date)) createdAt!: Date;
  @Prop(required(Date)) expiresAt!: Date;
  /** Use extends it no further. A session from before this field gets it at its next use. */
  @Prop(nullable(Date)) endsAt!: Date | null;
}

export const sessionModel = defineModel(Session, [{ uid: 1 }], [{ expiresAt: 1 }, EXPIRES]);
