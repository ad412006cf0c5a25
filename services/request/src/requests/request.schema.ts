import { Prop, Schema } from '@nestjs/mongoose';
import type { CentreDetailsView } from '@veersetu/contracts/calls/centres';
import type { Sex } from '@veersetu/domain/accounts/person';
import type { Component } from '@veersetu/domain/blood/components';
import type { BloodGroup } from '@veersetu/domain/blood/groups';
import type { ClosingReason } from '@veersetu/domain/cases/closing-reasons';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import type { PastWave } from '@veersetu/domain/matching/wave-size';
import type { Relation } from '@veersetu/domain/requests/limits';
import type { PledgeStatus, RequestStatus, Setback } from '@veersetu/domain/requests/statuses';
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
import type { Sending } from '@veersetu/domain/matching/backlog';
import type { QueryFilter } from 'mongoose';

export interface Patient {
  name: string;
  birthDay: Day;
  /** Only the age is known, and `birthDay` stands in for it. */
  estimated?: boolean;
  sex: Sex;
  phone: string;
  ward?: string;
  /** What the patient is to the requester. */
  relation: Relation;
}

export interface Pledge {
  id: string;
  donor: string;
  status: PledgeStatus;
  contact: Sealed<{ name: string; phone: string }>;
  phoneHidden: boolean;
  bloodGroup: BloodGroup;
  bombay?: boolean;
  /** How many times likelier than others its donor was to come, when they made it. */
  reliability?: number;
  pledgedAt: Date;
  arriveBy: Date;
  /** Kept in step with the deadline and the clock by `applyConsequences`. */
  late?: boolean;
  unconfirmed?: boolean;
  /** It stays when the donor says yes again. */
  setback?: Setback | null;
  /** It was released when the donor may already have given, so they are asked. */
  cutShort?: boolean;
  /** Null once the reminder has gone, or if the arrival was too soon to need one. */
  remindAt: Date | null;
  /** The donor's answer to "Did you donate?". */
  saysDonated: boolean | null;
  /** When the centre's counter checked the donor in. */
  arrivedAt?: Date | null;
  bagNumber?: string;
  vid: string | null;
}

/** Pledges live inside their request, so that its capacity is decided on one document. */
@Schema({ collection: 'requests' })
export class BloodRequest {
  @Prop(randomId) _id!: string;
  @Prop(defaulting(Number, 0)) revision!: number;
  @Prop(defaulting(String, 'open')) status!: RequestStatus;
  @Prop(required(Date)) createdAt!: Date;
  /** The search's own bookkeeping does not count. Absent until a request of format 1 has changed. */
  @Prop(nullable(Date)) changedAt?: Date | null;
  @Prop(nullable(Date)) endedAt!: Date | null;
  /** A blood centre's appeal for its shelf. Its `patient` is nobody. */
  @Prop(defaulting(Boolean, false)) shelf?: boolean;
  /** An administrator found the case to be false. */
  @Prop(defaulting(Boolean, false)) closedAsFalse!: boolean;
  @Prop(nullable(String)) closingReason?: ClosingReason | null;
  /** Set on every need of the patient, also on those that had ended. */
  @Prop(defaulting(Boolean, false)) patientDied?: boolean;
  /** Its patient and its form are deleted. */
  @Prop(defaulting(Boolean, false)) forgotten!: boolean;
  /** Retention has run, which also deletes its donors' contacts. */
  @Prop(defaulting(Boolean, false)) purged!: boolean;

  @Prop(required(String)) requester!: string;
  /** The partner whose case it is: its staff or its key filed it, or the family handed it over. */
  @Prop(nullable(String)) partnerId!: string | null;
  /** That partner's name, if the family handed it over. `requester` then keeps their rights. */
  @Prop(nullable(String)) handedOverTo?: string | null;
  /** Staff filed it for a caller. */
  @Prop(defaulting(Boolean, false)) atDesk?: boolean;
  /** The one of the partner's staff who looks after it. */
  @Prop(nullable(String)) caseOwner?: string | null;
  @Prop(nullable(Date)) lookAgainAt?: Date | null;
  /** That time has come, and the staff have been told. */
  @Prop(defaulting(Boolean, false)) lookAgainDue?: boolean;
  /** Filed with a test key, and so never shown to a donor. */
  @Prop(defaulting(Boolean, false)) test!: boolean;
  @Prop(nullable(String)) reference!: string | null;
  /** The hash of the Idempotency-Key that it was filed with, and a fingerprint of its fields. */
  @Prop(nullable(Object)) idempotency!: { key: string; form: string } | null;
  /** Shared by the needs of one patient. */
  @Prop(randomId) caseId!: string;
  /** The care circle that opened it. */
  @Prop(nullable(String)) circleId!: string | null;
  /** Ordinary waves leave it to its circle, until the last days before the transfusion. */
  @Prop(defaulting(Boolean, false)) reserved!: boolean;
  /** The day to which its circle put the transfusion off, too far for this request to follow. */
  @Prop(nullable(String)) movedTo?: Day | null;
  @Prop(sealed) patient!: Sealed<Patient>;
  /** Keyed hashes of what it can be searched by, since the patient is sealed. */
  @Prop(list(String)) searchMarks?: string[];
  /** The hospital's transfusion form, which the needs of one case may share. */
  @Prop(nullable(String)) formId!: string | null;

  /** A member filed it without a form, and since then none has come and nobody has vouched. */
  @Prop(defaulting(Boolean, false)) unverified?: boolean;
  @Prop(required(String)) bloodGroup!: BloodGroup;
  @Prop(defaulting(Boolean, false)) bombay?: boolean;
  @Prop(required(String)) component!: Component;
  @Prop(required(Boolean)) anyGroup!: boolean;
  @Prop(required(Number)) units!: number;
  @Prop(required(Date)) neededBy!: Date;

  @Prop(required(String)) hospital!: string;
  @Prop(required(String)) city!: string;
  @Prop(required(String)) pincode!: string;
  /** The listed pincode that stands for `pincode`. */
  @Prop(required(String)) anchor!: string;
  /** The listed blood centre that `hospital` names, if one does. */
  @Prop(nullable(String)) centreId!: string | null;
  /** What that centre tells donors. It follows the centre's changes while the request is open. */
  @Prop(nullable(Object)) centre?: CentreDetailsView | null;

  @Prop(list(Object)) pledges!: Pledge[];
  /** How many risks it has, by which the console sorts. The first release stored none. */
  @Prop(nullable(Number)) riskCount?: number | null;
  /** When the next reminder, lapse, risk or expiry falls due. */
  @Prop(nullable(Date)) timerAt!: Date | null;

  @Prop(defaulting(Number, SEARCH_RADIUS_KM)) radiusKm!: number;
  /** The donors who were chosen. `alertsSent` says how many of their alerts have left. */
  @Prop(defaulting(Number, 0)) alerted!: number;
  @Prop(nullable(Object)) unsent?: Sending['unsent'];
  /** Its last wave was cut short by the queue, and goes on when its alerts have left. */
  @Prop(defaulting(Boolean, false)) heldBack?: boolean;
  @Prop(nullable(Object)) waiting?: Sending['waiting'];
  /** Rises whenever a donor turns up whom its search may have missed. */
  @Prop(defaulting(Number, 0)) woken?: number;
  /** The waves since the search last changed its place or its blood. */
  @Prop(list(Object)) waves!: PastWave[];
  /** Null while it is full. */
  @Prop(nullable(Date)) nextWaveAt!: Date | null;
  /** What the last wave found, for telling the requester their chances. */
  @Prop(nullable(Object)) outlook!: { spareYeses: number; showRate: number } | null;
  @Prop(defaulting(Boolean, false)) poolExhausted!: boolean;
  @Prop(defaulting(Boolean, false)) toldPoolExhausted!: boolean;
  /** Its case has used up the alerts that it may have while it is unverified. */
  @Prop(defaulting(Boolean, false)) capped?: boolean;
}

/** Every list and figure of requests has this in its filter, since an appeal is no patient. */
export const FOR_PATIENTS = { shelf: { $ne: true } } as const;

export const changedSince = (since: Date | undefined): QueryFilter<BloodRequest> =>
  since
    ? {
        $and: [
          {
            $or: [{ changedAt: { $gte: since } }, { changedAt: null, createdAt: { $gte: since } }],
          },
        ],
      }
    : {};

export const requestModel = defineModel(
  BloodRequest,
  [{ requester: 1, createdAt: -1 }],
  [{ status: 1, anchor: 1 }],
  [{ status: 1, radiusKm: 1 }],
  [{ status: 1, test: 1, riskCount: -1, neededBy: 1, _id: 1 }],
  [{ status: 1, test: 1, neededBy: 1 }],
  [{ status: 1, 'unsent.queued': 1 }],
  [{ centreId: 1, createdAt: -1 }],
  [{ centreId: 1, endedAt: 1 }],
  [{ shelf: 1, partnerId: 1 }, { partialFilterExpression: { shelf: true } }],
  [{ 'idempotency.key': 1 }, { unique: true, sparse: true }],
  [{ createdAt: 1 }],
  [{ endedAt: -1, _id: 1 }],
  [{ purged: 1, endedAt: 1 }],
  [{ partnerId: 1, test: 1, status: 1, neededBy: 1, _id: 1 }],
  [{ partnerId: 1, test: 1, createdAt: -1, _id: 1 }],
  [{ searchMarks: 1, partnerId: 1, test: 1, createdAt: -1, _id: 1 }],
  [{ partnerId: 1, test: 1, lookAgainAt: 1 }],
  [{ caseOwner: 1, status: 1 }],
  [{ caseId: 1 }],
  [{ formId: 1 }],
  [{ 'pledges.donor': 1 }],
  [{ timerAt: 1 }],
  [{ nextWaveAt: 1 }],
);
