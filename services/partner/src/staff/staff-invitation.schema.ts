import { Prop, Schema } from '@nestjs/mongoose';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { nullable, randomId, required, sealed } from '@veersetu/platform/mongo/props';

export type InvitedContact = { email: string; phone: null } | { email: null; phone: string };

@Schema({ collection: 'staffInvitations' })
export class StaffInvitation {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(sealed) contact!: Sealed<InvitedContact>;
  /** The contact's fingerprint. */
  @Prop(required(String)) mark!: string;
  /** Null once it is accepted: it then stays, to show the owners whom they had invited. */
  @Prop(nullable(Date)) expiresAt!: Date | null;
  @Prop(nullable(String)) acceptedBy!: string | null;
}

export const staffInvitationModel = defineModel(
  StaffInvitation,
  [{ mark: 1 }],
  [{ partnerId: 1 }],
  [{ acceptedBy: 1 }],
  [{ expiresAt: 1 }, EXPIRES],
);
