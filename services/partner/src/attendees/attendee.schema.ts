import { Prop, Schema } from '@nestjs/mongoose';
import type { Gift } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { Attendance } from '@veersetu/domain/camps/camps';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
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

/** One person at one camp, or a walk-in on one day at a centre's counter. */
@Schema({ collection: 'attendees' })
export class Attendee {
  /** Once the donation is confirmed, this is its vid. */
  @Prop(randomId) _id!: string;
  /** The id of the camp, or of the counter's day. */
  @Prop(required(String)) campId!: string;
  /** Null for a walk-in who is not a member. */
  @Prop(nullable(String)) uid!: string | null;
  @Prop(sealed) person!: Sealed<Person>;
  /** A member who has this person's contact under another or a like name: a relative, or themselves. */
  @Prop(nullable(String)) candidate?: string | null;
  /** The candidate's name is plainly another, so their export and erasure leave this row alone. */
  @Prop(defaulting(Boolean, false)) namesDiffer?: boolean;
  /** The desk has said that the candidate is someone else. */
  @Prop(defaulting(Boolean, false)) candidateRuledOut?: boolean;
  /** Fingerprints of the contacts. They find rows to compare, and do not say who is who. */
  @Prop(list(String)) marks!: string[];
  @Prop(required(String)) status!: Attendance;
  /** The member said beforehand that they would come. */
  @Prop(defaulting(Boolean, false)) expected!: boolean;
  @Prop(nullable(String)) gift!: Gift | null;
  @Prop(nullable(String)) confirmedBy!: string | null;
  @Prop(nullable(String)) bagNumber?: string | null;
  /** When the desk added them. */
  @Prop(nullable(Date)) arrivedAt?: Date | null;
  @Prop(defaulting(Boolean, false)) turnedAway?: boolean;
  /** Set while a walk-in's check-in is undone, which takes the row off the list. */
  @Prop(nullable(Date)) forgetAt?: Date | null;
}

export const attendeeModel = defineModel(
  Attendee,
  [{ campId: 1, status: 1 }],
  [{ uid: 1 }],
  [{ marks: 1 }],
  [{ candidate: 1 }],
  [{ forgetAt: 1 }, EXPIRES],
);

export const hasGiven = ({ status }: Attendee): boolean =>
  status === 'donated' || status === 'revoked';

/** A member's details are their own once they have signed up for the camp, been certified or been turned away. */
export const isEditable = (attendee: Attendee): boolean =>
  attendee.status !== 'revoked' &&
  !attendee.expected &&
  !(attendee.uid && (hasGiven(attendee) || attendee.turnedAway));

export const mayBeMember = ({ uid, candidate, candidateRuledOut }: Attendee): boolean =>
  !uid && Boolean(candidate) && !candidateRuledOut;
