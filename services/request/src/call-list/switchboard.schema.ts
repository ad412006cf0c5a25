import { Prop, Schema } from '@nestjs/mongoose';
import type { Day } from '@veersetu/domain/time/days';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, required } from '@veersetu/platform/mongo/props';

export interface Reservation {
  phoneMark: string;
  volunteer: string;
  rid: string;
  until: Date;
}

export interface ShownMember {
  /** What the organization knows them by, in place of their uid. */
  entryId: string;
  uid: string;
  day: Day;
}

/** Who at one organization is ringing whom. On one document, so that two lists at once conflict. */
@Schema({ collection: 'switchboards' })
export class Switchboard {
  /** The partner's id. */
  @Prop(required(String)) _id!: string;
  /** An administrator lets it ring the members who allow that. */
  @Prop(defaulting(Boolean, false)) ringsMembers!: boolean;
  @Prop(list(Object)) reservations!: Reservation[];
  /** Today's, which count towards the limit, and yesterday's, whose outcomes may still come. */
  @Prop(list(Object)) shown!: ShownMember[];
}

export const switchboardModel = defineModel(
  Switchboard,
  [{ 'shown.uid': 1 }],
  [{ 'reservations.volunteer': 1 }],
  [{ 'reservations.phoneMark': 1 }],
);
