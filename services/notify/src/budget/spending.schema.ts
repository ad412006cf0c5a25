import { Prop, Schema } from '@nestjs/mongoose';
import type { PaidChannel } from '@veersetu/contracts/calls/text-channels';
import { DAY, SECOND } from '@veersetu/domain/time/durations';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, nullable, required } from '@veersetu/platform/mongo/props';

/** Amounts are stored in thousandths of a rupee, so that their sums are exact. */
export const toMillis = (rupees: number): number => Math.round(rupees * 1000);
export const toRupees = (millis: number): number => millis / 1000;

/** What one channel has cost on one day in India. */
@Schema({ collection: 'spending' })
export class Spending {
  /** The day and the channel. */
  @Prop(required(String)) _id!: string;
  @Prop(required(String)) day!: string;
  @Prop(required(String)) channel!: PaidChannel;
  @Prop(defaulting(Number, 0)) messages!: number;
  @Prop(defaulting(Number, 0)) total!: number;
  @Prop(defaulting(Number, 0)) code!: number;
  @Prop(defaulting(Number, 0)) alert!: number;
  @Prop(defaulting(Number, 0)) awaited!: number;
  @Prop(defaulting(Number, 0)) bulk!: number;
}

export const spendingModel = defineModel(Spending, [{ day: 1 }]);

/** A unit given for a request, against which the spending is set. */
@Schema({ collection: 'donatedUnits' })
export class DonatedUnit {
  /** A hash of the donation's vid, so that nothing here leads to a donor. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) notedAt!: Date;
  /** Null while only its revocation has been seen. */
  @Prop(nullable(String)) day!: string | null;
  @Prop(defaulting(Boolean, false)) revoked!: boolean;
}

export const REPORTED_DAYS = 30;

export const donatedUnitModel = defineModel(DonatedUnit, [
  { notedAt: 1 },
  { expireAfterSeconds: ((REPORTED_DAYS + 1) * DAY) / SECOND },
]);
