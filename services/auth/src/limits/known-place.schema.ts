import { Schema, Prop } from '@nestjs/mongoose';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';

@Schema({ collection: 'knownPlaces' })
export class KnownPlace {
  /** Hashed with the uid, so that the collection does not show who shares a phone or a network. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) uid!: string;
  @Prop(required(Date)) until!: Date;
}

export const knownPlaceModel = defineModel(KnownPlace, [{ uid: 1 }], [{ until: 1 }, EXPIRES]);
