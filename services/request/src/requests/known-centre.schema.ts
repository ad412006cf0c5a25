import { Prop, Schema } from '@nestjs/mongoose';
import type { CentreDetailsView } from '@veersetu/contracts/calls/centres';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';

/** This service's copy of what a centre tells donors, so that no filing waits for it. */
@Schema({ collection: 'knownCentres' })
export class KnownCentre {
  @Prop(required(String)) _id!: string;
  @Prop(nullable(Object)) details!: CentreDetailsView | null;
  @Prop(defaulting(Number, 0)) revision!: number;
}

export const knownCentreModel = defineModel(KnownCentre);
