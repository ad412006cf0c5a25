import { Prop, Schema } from '@nestjs/mongoose';
import type { PartnerView } from '@veersetu/contracts/calls/partners';
import type { OrganizationType } from '@veersetu/domain/partners/applications';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, randomId, required } from '@veersetu/platform/mongo/props';

/** An approved organization. */
@Schema({ collection: 'partners' })
export class Partner {
  /** The rid of its application. */
  @Prop(required(String)) _id!: string;
  /** Rises with every change, so that a consumer can ignore an older reading. */
  @Prop(defaulting(Number, 1)) version!: number;
  @Prop(randomId) vid!: string;
  @Prop(required(String)) owner!: string;
  @Prop(required(String)) name!: string;
  @Prop(required(String)) type!: OrganizationType;
  @Prop(required(String)) city!: string;
  @Prop(required(String)) pincode!: string;
  @Prop(required(Date)) approvedAt!: Date;
  @Prop(defaulting(Boolean, true)) active!: boolean;
  @Prop(nullable(String)) centreId!: string | null;
  @Prop(nullable(String)) centreName!: string | null;
}

export const partnerModel = defineModel(Partner, [{ vid: 1 }, { unique: true }], [{ owner: 1 }]);

export const viewOf = ({ _id, pincode, approvedAt, ...partner }: Partner): PartnerView => ({
  ...partner,
  partnerId: _id,
  pinCode: pincode,
  approvedAt: approvedAt.toISOString(),
});
