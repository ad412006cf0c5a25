import { Prop, Schema } from '@nestjs/mongoose';
import type { Language } from '@veersetu/domain/languages/languages';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  nullable,
  randomId,
  required,
  sealedOrNull,
} from '@veersetu/platform/mongo/props';

@Schema({ collection: 'signInCodes' })
export class SignInCode {
  @Prop(randomId) _id!: string;
  @Prop(nullable(String)) email!: string | null;
  @Prop(sealedOrNull) phone?: Sealed<string> | null;
  @Prop(nullable(String)) phoneMark?: string | null;
  /** The keyed hash of the network that asked for an SMS. */
  @Prop(nullable(String)) network?: string | null;
  @Prop(required(String)) language!: Language;
  /** Null until the code is sent, and again once it is used. */
  @Prop(nullable(String)) fingerprint!: string | null;
  @Prop(nullable(Date)) validUntil!: Date | null;
  @Prop(defaulting(Number, 0)) attempts!: number;
  @Prop(required(Date)) forgetAt!: Date;
}

export const signInCodeModel = defineModel(
  SignInCode,
  [{ email: 1 }],
  [{ phoneMark: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);
