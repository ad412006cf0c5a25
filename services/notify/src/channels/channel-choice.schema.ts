import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required } from '@veersetu/platform/mongo/props';

/** A member who has never chosen has no document, and gets mail, or SMS if they have no e-mail address. */
@Schema({ collection: 'channels' })
export class ChannelChoice {
  /** The member's uid. */
  @Prop(required(String)) _id!: string;
  @Prop(defaulting(Boolean, true)) mail!: boolean;
  @Prop(defaulting(Boolean, false)) sms!: boolean;
}

export const channelChoiceModel = defineModel(ChannelChoice);
