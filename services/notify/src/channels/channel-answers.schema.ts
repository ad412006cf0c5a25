import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required } from '@veersetu/platform/mongo/props';

/** How many alerts a member has answered, with a yes or a no, on each channel. */
@Schema({ collection: 'channelAnswers' })
export class ChannelAnswers {
  /** The member's uid. */
  @Prop(required(String)) _id!: string;
  @Prop(defaulting(Number, 0)) mail!: number;
  @Prop(defaulting(Number, 0)) push!: number;
  @Prop(defaulting(Number, 0)) sms!: number;
  @Prop(defaulting(Number, 0)) whatsapp!: number;
}

export const channelAnswersModel = defineModel(ChannelAnswers);
