import type { SecondPlace } from '@veersetu/domain/matching/routine';
import type { DailyHours } from '@veersetu/domain/time/hours';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Sex } from '@veersetu/domain/accounts/person';
import { mayBeBombay } from '@veersetu/domain/blood/bombay';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import type { Day } from '@veersetu/domain/time/days';
import type { Sealed } from '@veersetu/platform/crypto/keyring';
import { defineModel } from '@veersetu/platform/mongo/models';
import {
  defaulting,
  fragments,
  nullable,
  required,
  sealedOrNull,
} from '@veersetu/platform/mongo/props';

@Schema({ collection: 'profiles' })
export class Profile {
  /** The member's uid. */
  @Prop(required(String)) _id!: string;
  /** Rises with every change, so that a consumer can ignore an older event. */
  @Prop(defaulting(Number, 0)) version!: number;

  @Prop(nullable(String)) name!: string | null;
  /** Of the name, for the console's search. */
  @Prop(fragments) fragments?: string[];
  @Prop(nullable(String)) birthDay!: Day | null;
  @Prop(nullable(String)) sex!: Sex | null;
  @Prop(sealedOrNull) phone!: Sealed<string> | null;
  /** A keyed hash of the phone's first digits. The first search by phone after a change fills it in. */
  @Prop(nullable(String)) phoneStart?: string | null;
  /** The phone's fingerprint, by which it is looked up. The first release stored none. */
  @Prop(nullable(String)) phoneMark?: string | null;
  @Prop(nullable(String)) pincode!: string | null;
  @Prop(nullable(String)) city!: string | null;
  @Prop(nullable(String)) about!: string | null;
  @Prop(nullable(String)) photoId!: string | null;
  @Prop(nullable(String)) bloodGroup!: BloodGroup | null;
  @Prop(defaulting(Boolean, false)) bloodGroupVerified!: boolean;
  /** Read it with `isBombay`. */
  @Prop(defaulting(Boolean, false)) bombay?: boolean;

  @Prop(defaulting(Boolean, true)) alertsOn!: boolean;
  @Prop(nullable(String)) pausedUntil!: Day | null;
  @Prop(defaulting(Number, SEARCH_RADIUS_KM)) maxDistanceKm!: number;
  @Prop(nullable(Object)) askHours!: DailyHours | null;
  @Prop(nullable(Object)) secondPlace!:
    (Omit<SecondPlace, 'anchor' | 'days'> & { pincode: string; days: number[] }) | null;
  @Prop(defaulting(Boolean, false)) helplinesMayRing!: boolean;
  @Prop(defaulting(Boolean, false)) cardShowsBirthDay!: boolean;
  @Prop(defaulting(Boolean, true)) cardShowsPhoto!: boolean;
}

export const profileModel = defineModel(
  Profile,
  [{ phoneStart: 1 }],
  [{ phoneMark: 1 }],
  [{ fragments: 1 }],
);

export const isComplete = ({ name, birthDay, sex, phone, pincode, city }: Profile): boolean =>
  [name, birthDay, sex, phone, pincode, city].every(Boolean);

/** The mark lapses if an administrator or an import puts the member in another group. */
export const isBombay = ({ bombay = false, bloodGroup }: Profile): boolean =>
  bombay && mayBeBombay(bloodGroup);
