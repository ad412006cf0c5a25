import { Prop, Schema } from '@nestjs/mongoose';
import type { Day } from '@veersetu/domain/time/days';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, required } from '@veersetu/platform/mongo/props';

/** A day on which a centre's counter took walk-ins. It keeps what their certificates say. */
@Schema({ collection: 'counterDays' })
export class CounterDay {
  @Prop(required(String)) _id!: string;
  /** Written by every change to its people, so that two at once take turns. */
  @Prop(defaulting(Number, 0)) revision!: number;
  @Prop(required(String)) day!: Day;
  @Prop(required(String)) place!: string;
  @Prop(required(String)) city!: string;
  @Prop(required(String)) organization!: string;
}

export const counterDayModel = defineModel(CounterDay);

/** A camp's id is all hexadecimal, so the two cannot be confused. */
const PREFIX = 'counter ';

export const counterDayId = (partnerId: string, centreId: string, day: Day): string =>
  `${PREFIX}${partnerId} ${centreId} ${day}`;

export const isCounterDay = (deskId: string): boolean => deskId.startsWith(PREFIX);
