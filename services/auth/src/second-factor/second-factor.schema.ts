import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required, sealed } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'secondFactors' })
export class SecondFactor {
  /** The administrator's uid. */
  @Prop(required(String)) _id!: string;
  /** In base32, as authenticator apps take it. */
  @Prop(sealed) secret!: Sealed<string>;
  /** False until a first code has shown that the app has the secret. */
  @Prop(defaulting(Boolean, false)) on!: boolean;
  /** The time step of the last code that was taken, so that none is taken twice. */
  @Prop(defaulting(Number, 0)) lastStep!: number;
}

export const secondFactorModel = defineModel(SecondFactor);
