import type { Channel } from '@veersetu/domain/matching/channel-plan';
import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';

/** The token in an alert's link. It is no session: it opens one request's page, and its yes and no. */
@Schema({ collection: 'answerTokens' })
export class AnswerToken {
  /** The token's hash. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) rid!: string;
  @Prop(required(String)) uid!: string;
  /** Where the link was sent. */
  @Prop(nullable(String)) channel?: Channel | null;
  @Prop(required(Date)) expiresAt!: Date;
}

export const answerTokenModel = defineModel(AnswerToken, [{ uid: 1 }], [{ expiresAt: 1 }, EXPIRES]);
