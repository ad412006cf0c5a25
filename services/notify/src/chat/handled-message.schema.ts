import { Prop, Schema } from '@nestjs/mongoose';
import { DAY, SECOND } from '@veersetu/domain/time/durations';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';

/** A message from WhatsApp that has been acted on. It holds keyed hashes only. */
@Schema({ collection: 'whatsAppMessages' })
export class HandledMessage {
  /** The fingerprint of Meta's id for it. */
  @Prop(required(String)) _id!: string;
  /** For a tap: the fingerprint of the donor and the request. */
  @Prop(nullable(String)) topic!: string | null;
  /** By Meta's clock. */
  @Prop(required(Date)) writtenAt!: Date;
}

/** Meta repeats a webhook for up to a week. */
const REMEMBERED_FOR = 14 * DAY;

export const handledMessageModel = defineModel(
  HandledMessage,
  [{ topic: 1 }],
  [{ writtenAt: 1 }, { expireAfterSeconds: REMEMBERED_FOR / SECOND }],
);
