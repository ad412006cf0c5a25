import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { required, sealed } from '@veersetu/platform/mongo/props';

/** Lets a family that has no account follow its case. */
@Schema({ collection: 'familyLinks' })
export class FamilyLink {
  /** The case's id. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(required(String)) hash!: string;
  /** Kept so that the next shift can send the same link again. */
  @Prop(sealed) token!: Sealed<string>;
}

export const familyLinkModel = defineModel(FamilyLink, [{ hash: 1 }, { unique: true }]);
