import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

/** A contact of a member who erased their account while it was suspended. */
@Schema({ collection: 'suspendedContacts' })
export class SuspendedContact {
  /** Its fingerprint. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) until!: Date;
}

export const suspendedContactModel = defineModel(SuspendedContact, [{ until: 1 }, EXPIRES]);
