import { Prop, Schema } from '@nestjs/mongoose';
import type { Day } from '@veersetu/domain/time/days';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, required } from '@veersetu/platform/mongo/props';

/** An approved camp. The organizer's phone stays in the application. */
@Schema({ collection: 'camps' })
export class Camp {
  /** The rid of its application. */
  @Prop(required(String)) _id!: string;
  /** Written by every change to the camp or its people, so that two at once take turns. */
  @Prop(defaulting(Number, 0)) revision!: number;
  @Prop(required(String)) organizer!: string;
  @Prop(nullable(String)) partnerId!: string | null;
  /** Its partner's confirmed staff, who share it. Written in the transaction that changes them. */
  @Prop(list(String)) staff?: string[];
  @Prop(required(String)) host!: string;
  @Prop(nullable(String)) hostVid!: string | null;

  @Prop(required(String)) day!: Day;
  @Prop(nullable(String)) hours!: string | null;
  @Prop(required(String)) address!: string;
  @Prop(required(String)) city!: string;
  @Prop(required(String)) pincode!: string;
  @Prop(required(String)) state!: string;
  /** The listed pincode that stands for its own. */
  @Prop(required(String)) anchor!: string;
  @Prop(nullable(String)) centre!: string | null;

  @Prop(defaulting(Boolean, false)) cancelled!: boolean;
  /** Its partner is suspended. */
  @Prop(defaulting(Boolean, false)) suspended!: boolean;
  /** `rid` is the volunteer's approved application. */
  @Prop(list(Object)) volunteers!: { uid: string; rid: string }[];
}

export const campModel = defineModel(
  Camp,
  [{ day: 1 }],
  [{ organizer: 1 }],
  [{ partnerId: 1 }],
  [{ staff: 1 }],
  [{ 'volunteers.uid': 1 }],
);
