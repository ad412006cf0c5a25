import type { StatedHistory } from '@veersetu/domain/matching/history';
import type { SecondPlace } from '@veersetu/domain/matching/routine';
import type { DailyHours } from '@veersetu/domain/time/hours';
import { Prop, Schema } from '@nestjs/mongoose';
import type { Sex } from '@veersetu/domain/accounts/person';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import { isInForce, type Deferral } from '@veersetu/domain/eligibility/deferrals';
import type { PastGift } from '@veersetu/domain/eligibility/rests';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import type { Day } from '@veersetu/domain/time/days';
import { defineModel } from '@veersetu/platform/mongo/models';
import { defaulting, list, nullable, required } from '@veersetu/platform/mongo/props';

export interface DonorDeferral extends Deferral {
  id: string;
  /** The blood centre that recorded it. Its length hints at its reason, so `until` is for few eyes. */
  centre?: { id: string; name: string; recordedAt: Date };
}

export type CentreDeferral = Required<DonorDeferral>;

export const centreDeferralsOf = (
  { deferrals }: Pick<Donor, 'deferrals'>,
  day: Day,
): CentreDeferral[] =>
  deferrals.filter((it): it is CentreDeferral => it.centre !== undefined && isInForce(it, day));

/** All that decides whether a member is alerted, on one document. It holds no name or phone. */
@Schema({ collection: 'donors' })
export class Donor {
  /** The member's uid, or a guest's id. */
  @Prop(required(String)) _id!: string;

  // A copy of the profile's facts, as of its `version`.
  @Prop(defaulting(Number, -1)) version!: number;
  @Prop(defaulting(Boolean, false)) complete!: boolean;
  @Prop(nullable(String)) bloodGroup!: BloodGroup | null;
  @Prop(defaulting(Boolean, false)) bombay?: boolean;
  @Prop(nullable(String)) birthDay!: Day | null;
  @Prop(nullable(String)) sex!: Sex | null;
  @Prop(nullable(String)) anchor!: string | null;
  @Prop(defaulting(Boolean, true)) alertsOn!: boolean;
  @Prop(nullable(String)) pausedUntil!: Day | null;
  @Prop(defaulting(Number, SEARCH_RADIUS_KM)) maxDistanceKm!: number;
  @Prop(defaulting(Boolean, false)) helplinesMayRing?: boolean;
  @Prop(nullable(Object)) askHours?: DailyHours | null;
  @Prop(nullable(Object)) secondPlace?: SecondPlace | null;
  /** Their home's anchor and their second place's, so that one index finds them at either. */
  @Prop(list(String)) anchors?: string[];

  /** From the age that they gave with a yes. It serves until the profile has a date of birth. */
  @Prop(nullable(String)) estimatedBirthDay?: Day | null;
  @Prop(defaulting(Boolean, false)) suspended!: boolean;
  /** Held for review after reports: neither alerted nor given anyone's contact. */
  @Prop(defaulting(Boolean, false)) held!: boolean;
  @Prop(list(Object)) history!: PastGift[];
  @Prop(nullable(Object)) statedHistory?: StatedHistory | null;
  @Prop(list(Object)) deferrals!: DonorDeferral[];
  /** The day of the last donation that was taken over from a helpline's records. */
  @Prop(nullable(String)) adoptedDonation?: Day | null;
  /** When to tell the donor that they can give again. */
  @Prop(nullable(Date)) restEndsAt!: Date | null;
  @Prop(nullable(Date)) quietUntil!: Date | null;
  /** While "Did you donate?" waits for their answer. */
  @Prop(nullable(Date)) askedUntil?: Date | null;
  /** The request on which the donor's one live pledge is. */
  @Prop(nullable(String)) pledgedTo!: string | null;
  /** The appeal on which it is instead. Patients still ask this donor, and a yes to one ends it. */
  @Prop(nullable(String)) shelfPledge?: string | null;
  // The track record, and the keenness that follows from it.
  @Prop(defaulting(Number, 0)) yeses!: number;
  @Prop(defaulting(Number, 0)) expected!: number;
  @Prop(defaulting(Number, 0)) came?: number;
  @Prop(defaulting(Number, 0)) stayedAway?: number;
  @Prop(defaulting(Number, 1)) habit?: number;
  @Prop(defaulting(Number, 1)) keenness!: number;
  /** When to work the habit out again, since it fades. */
  @Prop(nullable(Date)) rescoreAt?: Date | null;
  @Prop(defaulting(Boolean, false)) answersAtNight?: boolean;
  /** The latest alerts, as many as the cap can count. */
  @Prop(list(Object)) alerts!: { subject: string; at: Date }[];
}

export const BY_KEENNESS = { anchors: 1, bloodGroup: 1, keenness: -1 } as const;
export const BY_KEENNESS_AT_NIGHT = { answersAtNight: 1, ...BY_KEENNESS } as const;

export const donorModel = defineModel(
  Donor,
  [BY_KEENNESS],
  [BY_KEENNESS_AT_NIGHT, { partialFilterExpression: { answersAtNight: true } }],
  [{ rescoreAt: 1 }],
  [{ bombay: 1 }, { partialFilterExpression: { bombay: true } }],
  [{ restEndsAt: 1 }],
  [{ 'deferrals.centre.id': 1 }, { sparse: true }],
  [{ 'deferrals.id': 1 }, { sparse: true }],
  [{ bloodGroup: 1, anchor: 1 }, { partialFilterExpression: { helplinesMayRing: true } }],
);

type Known = 'bloodGroup' | 'birthDay' | 'sex' | 'anchor';

/** A member of whom enough is known to match them, and who is not suspended. */
export type ReadyDonor = Donor & { [Field in Known]: NonNullable<Donor[Field]> };

export const isReady = (donor: Donor): donor is ReadyDonor =>
  donor.complete && donor.bloodGroup !== null && !donor.suspended;

/** A member of whom enough is known to judge a yes. Where they live does not matter for that. */
export type Giver = Omit<ReadyDonor, 'anchor'>;

export function giverOf(donor: Donor): Giver | null {
  const { complete, estimatedBirthDay, bloodGroup, sex } = donor;
  const birthDay = donor.birthDay ?? estimatedBirthDay;
  return (complete || estimatedBirthDay) && birthDay && bloodGroup && sex
    ? { ...donor, birthDay, bloodGroup, sex }
    : null;
}
