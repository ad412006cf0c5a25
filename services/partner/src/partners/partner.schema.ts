import { Prop, Schema } from '@nestjs/mongoose';
import type { PartnerView } from '@veersetu/contracts/calls/partners';
import type { OrganizationType } from '@veersetu/domain/partners/applications';
import type { StaffRole } from '@veersetu/domain/partners/staff';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, randomId, required } from '@veersetu/platform/mongo/props';

export interface StaffMember {
  uid: string;
  role: StaffRole;
  /** Until an owner confirms them, they have no rights. */
  confirmed: boolean;
}

/** An approved organization. */
@Schema({ collection: 'partners' })
export class Partner {
  /** The rid of its application. */
  @Prop(required(String)) _id!: string;
  /** Rises with every change, so that a consumer can ignore an older reading. */
  @Prop(defaulting(Number, 1)) version!: number;
  @Prop(randomId) vid!: string;
  /** One of its owners: the one whom its card names and as whom its keys act. */
  @Prop(required(String)) owner!: string;
  /** Empty or absent while `owner` is the only one. Read it with `staffOf`. */
  @Prop(list(Object)) staff?: StaffMember[];
  @Prop(required(String)) name!: string;
  @Prop(required(String)) type!: OrganizationType;
  @Prop(required(String)) city!: string;
  @Prop(required(String)) pincode!: string;
  @Prop(required(Date)) approvedAt!: Date;
  @Prop(defaulting(Boolean, true)) active!: boolean;
  /** Families may hand their own requests to it. */
  @Prop(defaulting(Boolean, false)) takesRequests?: boolean;
  @Prop(nullable(String)) centreId!: string | null;
  @Prop(nullable(String)) centreName!: string | null;
}

export const partnerModel = defineModel(
  Partner,
  [{ vid: 1 }, { unique: true }],
  [{ owner: 1 }],
  [{ 'staff.uid': 1 }],
);

export const staffOf = ({ owner, staff }: Partner): StaffMember[] =>
  staff?.length ? staff : [{ uid: owner, role: 'owner', confirmed: true }];

export const roleOf = (partner: Partner, uid: string): StaffRole | undefined =>
  staffOf(partner).find((member) => member.uid === uid && member.confirmed)?.role;

export const confirmedIn = (staff: readonly StaffMember[]): string[] =>
  staff.filter(({ confirmed }) => confirmed).map(({ uid }) => uid);

export const ownersIn = (staff: readonly StaffMember[]): string[] =>
  confirmedIn(staff.filter(({ role }) => role === 'owner'));

export const viewOf = ({ _id, pincode, approvedAt, ...partner }: Partner): PartnerView => ({
  ...partner,
  partnerId: _id,
  pinCode: pincode,
  approvedAt: approvedAt.toISOString(),
});
