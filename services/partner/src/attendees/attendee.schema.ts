import { Prop, Schema } from '@nestjs/mongoose';
import type { Gift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Attendance } from '@veersetu/domain/camps/camps';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  list,
  nullable,
  randomId,
  required,
  sealed,
} from '@veersetu/platform/mongo/props';

export interface Person {
  name: string;
  phone: string | null;
  /** Only as the desk typed it. A member's own address is never copied here. */
  email: string | null;
  bloodGroup: BloodGroup | null;
}

/** One person at one camp. */
@Schema({ collection: 'attendees' })
export class Attendee {
  /** Once the donation is confirmed, this is its vid. */
  @Prop(randomId) _id!: string;
  @Prop(required(String)) campId!: string;
  /** Null for a walk-in who is not a member. */
  @Prop(nullable(String)) uid!: string | null;
  @Prop(sealed) person!: Sealed<Person>;
  /** Fingerprints by which the same person is known again. */
  @Prop(list(String)) marks!: string[];
  @Prop(required(String)) status!: Attendance;
  /** The member said beforehand that they would come. */
  @Prop(defaulting(Boolean, false)) expected!: boolean;
  @Prop(nullable(String)) gift!: Gift | null;
  @Prop(nullable(String)) confirmedBy!: string | null;
}

export const attendeeModel = defineModel(
  Attendee,
  [{ campId: 1, status: 1 }],
  [{ uid: 1 }],
  [{ marks: 1 }],
);

export const hasGiven = ({ status }: Attendee): boolean =>
  status === 'donated' || status === 'revoked';
