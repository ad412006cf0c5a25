import { Prop, Schema } from '@nestjs/mongoose';
import type { CentreDetailsView } from '@veersetu/contracts/calls/centres';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';

/** What a centre's partner tells donors. It stands over the imported list, and lasts as long as the link. */
@Schema({ collection: 'centreDetails' })
export class CentreDetails {
  /** The centre's id. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(defaulting(Boolean, false)) suspended!: boolean;
  @Prop(required(String)) name!: string;
  @Prop(nullable(String)) phone!: string | null;
  @Prop(nullable(Object)) hours!: CentreDetailsView['hours'];
  @Prop(nullable(String)) directions!: string | null;
}

export const centreDetailsModel = defineModel(CentreDetails, [{ partnerId: 1 }]);
