import { Prop, Schema } from '@nestjs/mongoose';
import type { Role } from '@veersetu/domain/accounts/person';
import type { Language } from '@veersetu/domain/languages/languages';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  fragments,
  list,
  nullable,
  randomId,
  required,
  sealedOrNull,
} from '@veersetu/platform/mongo/props';

@Schema({ collection: 'accounts' })
export class Account {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) userName!: string;
  /** The username in lower case. */
  @Prop(required(String)) login!: string;
  @Prop(nullable(String)) email!: string | null;
  /** Of the username and the e-mail address, for the console's search. */
  @Prop(fragments) fragments?: string[];
  /** The proved mobile number. One that was only typed is in the profile. */
  @Prop(sealedOrNull) phone?: Sealed<string> | null;
  /** Its fingerprint, by which it is found. */
  @Prop(nullable(String)) phoneMark?: string | null;
  /** When a code last showed that the member still holds it. */
  @Prop(nullable(Date)) phoneProvedAt?: Date | null;
  @Prop(nullable(String)) pendingEmail!: string | null;
  @Prop(nullable(String)) passwordHash!: string | null;
  @Prop(defaulting(String, 'USER')) role!: Role;
  @Prop(defaulting(String, 'en')) language!: Language;
  /** As given at sign-up. The profile starts from it, and owns it from then on. */
  @Prop(nullable(String)) bloodGroup!: BloodGroup | null;
  @Prop(defaulting(Boolean, false)) profileComplete!: boolean;
  @Prop(defaulting(Boolean, false)) suspended!: boolean;
  /** Each version of the privacy notice that the member agreed to. */
  @Prop(list(Object)) consents?: { version: number; at: Date }[];
  /** Made up for the demo. */
  @Prop(defaulting(Boolean, false)) generated!: boolean;
  /** Written so that two changes to who administers take turns. */
  @Prop(defaulting(Number, 0)) revision?: number;
  @Prop(required(Date)) createdAt!: Date;
}

/** Unlike `$type`, this lets a search for one value use the index. */
const PRESENT = { $gt: '' };

export const accountModel = defineModel(
  Account,
  [{ login: 1 }, { unique: true }],
  [
    { email: 1 },
    { name: 'email_present', unique: true, partialFilterExpression: { email: PRESENT } },
  ],
  [{ phoneMark: 1 }, { unique: true, partialFilterExpression: { phoneMark: PRESENT } }],
  [{ role: 1 }],
  [{ fragments: 1 }],
  [{ createdAt: -1, _id: 1 }],
);

export const loginOf = (username: string): string => username.trim().toLowerCase();
