import { Prop, Schema } from '@nestjs/mongoose';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { ContactHealth } from '@veersetu/domain/helplines/call-list';
import type { Day } from '@veersetu/domain/time/days';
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

export interface ContactDetails extends ContactHealth {
  name: string;
  phone: string;
  bloodGroup: BloodGroup | null;
  bombay: boolean;
  pincode: string | null;
  city: string | null;
  lastDonationUnread?: boolean;
}

/** One of an organization's own donors. They are rung by hand, and never alerted. */
@Schema({ collection: 'contacts' })
export class Contact {
  @Prop(randomId) _id!: string;
  @Prop(required(String)) partnerId!: string;
  @Prop(sealed) details!: Sealed<ContactDetails>;
  // Keyed hashes: of the number, of the number with the name, and of what a search may be for.
  @Prop(required(String)) phoneMark!: string;
  @Prop(required(String)) personMark!: string;
  @Prop(list(String)) searchMarks!: string[];

  // What the call list filters and sorts by, copied from the details.
  @Prop(nullable(String)) bloodGroup!: BloodGroup | null;
  @Prop(required(Boolean)) bombay!: boolean;
  @Prop(nullable(String)) anchor!: string | null;
  /** The days on which their rests end. Long ago for someone who has never given. */
  @Prop(required(String)) wholeBloodFrom!: Day;
  @Prop(required(String)) apheresisFrom!: Day;

  @Prop(defaulting(Boolean, false)) wrongNumber!: boolean;
  /** After a "not now". */
  @Prop(nullable(Date)) quietUntil!: Date | null;
}

export const contactModel = defineModel(
  Contact,
  [{ partnerId: 1, personMark: 1 }, { unique: true }],
  [{ phoneMark: 1 }],
  // A mark is one organization's already, and this is by far the largest index.
  [{ searchMarks: 1 }],
  [{ partnerId: 1, bloodGroup: 1, bombay: 1, wholeBloodFrom: -1 }],
  [{ partnerId: 1, bloodGroup: 1, bombay: 1, apheresisFrom: -1 }],
);

/** A number that told an organization "never again". It outlives the contact, and bars a new one. */
@Schema({ collection: 'doNotCall' })
export class DoNotCall {
  /** A keyed hash of the organization and the number. */
  @Prop(required(String)) _id!: string;
}

export const doNotCallModel = defineModel(DoNotCall);
