import { Prop, Schema } from '@nestjs/mongoose';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required } from '@veersetu/platform/mongo/props';

export interface Hospital {
  name: string;
  city: string;
  state: string;
  pinCode: string;
}

/** The whole list is one document, so an import replaces all of it or none. */
@Schema({ collection: 'hospitalLists' })
export class HospitalList {
  @Prop(required(String)) _id!: 'current';
  /** Changes at each import, which tells every replica to read the list again. */
  @Prop(required(String)) edition!: string;
  @Prop(defaulting(Boolean, false)) generated!: boolean;
  @Prop(required(Object)) hospitals!: Hospital[];
}

export const hospitalListModel = defineModel(HospitalList);
