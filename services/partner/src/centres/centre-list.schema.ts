import { Prop, Schema } from '@nestjs/mongoose';
import type { CentreView } from '@veersetu/contracts/calls/centres';
import type { Day } from '@veersetu/domain/time/days';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required } from '@veersetu/platform/mongo/props';

export type Centre = Omit<CentreView, 'km'>;

/** The whole list is one document, so an import replaces all of it or none. */
@Schema({ collection: 'centreLists' })
export class CentreList {
  /** `added` holds those that administrators typed in, which no import replaces. */
  @Prop(required(String)) _id!: 'current' | 'added';
  /** Changes with the list, and for `added` with any centre's own details, which tells every replica to read the list again. */
  @Prop(required(String)) edition!: string;
  @Prop(required(String)) date!: Day;
  /** Absent from the lists that the first release stored. */
  @Prop(defaulting(Boolean, false)) generated?: boolean;
  @Prop(required(Object)) centres!: Centre[];
}

export const centreListModel = defineModel(CentreList);
