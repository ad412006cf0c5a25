import { Prop, Schema } from '@nestjs/mongoose';
import type { AccountView } from '@veersetu/contracts/calls/accounts';
import type { Language, Role } from '@veersetu/domain/accounts/person';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, randomId, required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'accounts' })
export class Account {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) userName!: string;
  /** The username in lower case. */
  @Prop(required(String)) login!: string;
  @Prop(required(String)) email!: string;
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
  @Prop(required(Date)) createdAt!: Date;
}

export const accountModel = defineModel(
  Account,
  [{ login: 1 }, { unique: true }],
  [{ email: 1 }, { unique: true }],
  [{ role: 1 }],
  [{ createdAt: -1, _id: 1 }],
);

export const loginOf = (username: string): string => username.trim().toLowerCase();

export function viewOf(account: Account): AccountView {
  const { _id: uid, userName, email, pendingEmail, role, language } = account;
  return { uid, userName, email, pendingEmail, role, language };
}
