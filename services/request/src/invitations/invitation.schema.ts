import { Prop, Schema } from '@nestjs/mongoose';
import type { PastDonor } from '@veersetu/contracts/calls/donor-imports';
import type { Language } from '@veersetu/domain/languages/languages';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  list,
  nullable,
  randomId,
  required,
  sealedOrNull,
} from '@veersetu/platform/mongo/props';

@Schema({ collection: 'donorImports' })
export class DonorImport {
  @Prop(randomId) _id!: string;
  /** The organization whose donors these are. */
  @Prop(nullable(String)) source!: string | null;
  @Prop(required(String)) language!: Language;
  @Prop(required(Date)) createdAt!: Date;
  @Prop(required(Number)) byMail!: number;
  @Prop(required(Number)) byLink!: number;
}

/** One past donor who has not agreed to anything. They have no account, and matching cannot see them. */
@Schema({ collection: 'invitations' })
export class Invitation {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) importId!: string;
  /** Stands for the person, so that no later file invites them again after a no. */
  @Prop(required(String)) fingerprint!: string;
  /** The same for each of their contacts. The first release stored none. */
  @Prop(list(String)) marks?: string[];
  /** The fingerprint of the phone in `details`, which goes with them. The first release stored none. */
  @Prop(nullable(String)) phoneMark?: string | null;
  @Prop(required(String)) channel!: 'mail' | 'link';
  @Prop(defaulting(String, 'open')) state!: 'open' | 'joined' | 'declined';
  /** Deleted with the answer, whichever it is. */
  @Prop(sealedOrNull) details!: Sealed<PastDonor> | null;
  /** Chosen beforehand, so that an acceptance that was cut short finds its own account again. */
  @Prop(randomId) uid!: string;
  /** The member who accepted it while signed in. Their account is not the invitation's own. */
  @Prop(nullable(String)) claimedBy!: string | null;
  /** When to send it. Null once it is handed over, and for a link that is only passed on. */
  @Prop(nullable(Date)) mailAt!: Date | null;
  @Prop(nullable(Date)) expiresAt!: Date | null;
  /** When the consent was given, or refused. */
  @Prop(nullable(Date)) answeredAt!: Date | null;
}

export const donorImportModel = defineModel(DonorImport);
export const invitationModel = defineModel(
  Invitation,
  [{ fingerprint: 1 }, { unique: true }],
  [{ importId: 1 }],
  [{ marks: 1 }],
  [{ uid: 1 }],
  [{ claimedBy: 1 }],
  [{ phoneMark: 1 }],
  [{ mailAt: 1 }],
  [{ expiresAt: 1 }, EXPIRES],
);
