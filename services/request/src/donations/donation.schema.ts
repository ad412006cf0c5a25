import { Prop, Schema } from '@nestjs/mongoose';
import type { Confirmer, DonationView } from '@veersetu/contracts/calls/donors';
import type { Gift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Day } from '@veersetu/domain/time/days';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  nullable,
  randomId,
  required,
  sealedOrNull,
} from '@veersetu/platform/mongo/props';

@Schema({ collection: 'donations' })
export class Donation {
  /** Once the donation is confirmed, this is its vid. */
  @Prop(randomId) _id!: string;
  /** What makes it one donation however often it is reported: a pledge's id, say. */
  @Prop(required(String)) occasion!: string;
  @Prop(required(String)) status!: DonationView['status'];
  /** Null for someone who gave at a camp and is not a member. */
  @Prop(nullable(String)) donor!: string | null;
  @Prop(required(String)) day!: Day;
  @Prop(required(String)) gift!: Gift;

  /** The id of the request or the camp. */
  @Prop(nullable(String)) subject!: string | null;
  // What the certificate says, as it stood on the day.
  @Prop(sealedOrNull) donorName!: Sealed<string> | null;
  /** Its donor may correct the name once, so that small changes cannot add up to another person. */
  @Prop(defaulting(Boolean, false)) reissued?: boolean;
  @Prop(nullable(String)) bloodGroup!: BloodGroup | null;
  @Prop(nullable(String)) place!: string | null;
  @Prop(nullable(String)) city!: string | null;
  @Prop(nullable(Object)) confirmer!: Confirmer | null;
  @Prop(nullable(String)) confirmedBy!: string | null;
}

export const donationModel = defineModel(
  Donation,
  [{ occasion: 1 }, { unique: true }],
  [{ donor: 1, day: -1 }],
  [{ day: -1, _id: 1 }],
);

export const viewOf = ({ _id, day, gift, place, status }: Donation): DonationView => ({
  id: _id,
  date: day,
  gift,
  place,
  status,
  vid: status === 'confirmed' ? _id : null,
});
