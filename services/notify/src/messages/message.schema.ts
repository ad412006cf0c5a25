import { Prop, Schema } from '@nestjs/mongoose';
import type { MessageContent } from '@veersetu/contracts/calls/messages';
import type { MessageKind, MessageStatus } from '@veersetu/domain/messages/messages';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required, sealed } from '@veersetu/platform/mongo/props';

/** A contact message or an issue report. */
@Schema({ collection: 'messages' })
export class Message {
  /** Follows from the content and the day, so a form sent twice is one message. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) kind!: MessageKind;
  @Prop(nullable(String)) sender!: string | null;
  /** Fingerprints of the contacts in `content`. The first release stored none. */
  @Prop({ type: [String], default: undefined, select: false }) marks?: string[];
  @Prop(sealed) content!: Sealed<MessageContent>;
  @Prop(required(Date)) receivedAt!: Date;
  @Prop(defaulting(String, 'new')) status!: MessageStatus;
}

export const messageModel = defineModel(
  Message,
  [{ status: 1, receivedAt: -1 }],
  [{ sender: 1 }],
  [{ marks: 1 }],
);
