import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Reply } from '@veersetu/contracts/calls';
import type {
  MyPledge,
  Need,
  PledgeView,
  RequestView,
} from '@veersetu/contracts/calls/request-views';
import { chanceOfFilling } from '@veersetu/domain/matching/forecast';
import {
  coverPledges,
  isConfirmationOpen,
  isFull,
  livePledges,
  missingPledges,
  standbyPledges,
  unitsGiven,
} from '@veersetu/domain/requests/progress';
import { searchStateOf, stateOf } from '@veersetu/domain/requests/state';
import { ageOn } from '@veersetu/domain/time/days';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import {
  alertsSent,
  alertsUnsent,
  hasBacklog,
  slowedByBacklog,
} from '@veersetu/domain/matching/backlog';
import { isAppealOver, offeredArrivals } from './arrival.js';
import { expiryOf, giveByOf, isDonorAsked } from './lifecycle.js';
import { mayAddNeed, openNeeds } from './patient-case.js';
import { isBelieved, isStaffOf, mayVouch, type Standing } from './request.policy.js';
import type { BloodRequest, Pledge } from './request.schema.js';

function visitOf(request: BloodRequest, now: Date): Pick<Need, 'shelf' | 'centre' | 'arrivals'> {
  const times = offeredArrivals(request, now).map((time) => time.toISOString());
  return {
    shelf: request.shelf === true,
    centre: request.centre ?? null,
    arrivals: times.length > 0 ? times : null,
  };
}

/** The public side of a request. It takes no keyring, so it cannot show the patient. */
export const needOf = (request: BloodRequest, now: Date): Need => ({
  rid: request._id,
  status: request.status,
  state: stateOf(request, now),
  bloodGroup: request.bloodGroup,
  bombay: request.bombay === true,
  bloodType: request.component,
  anyGroup: request.anyGroup,
  units: request.units,
  unitsGiven: unitsGiven(request),
  pledged: livePledges(request).length,
  coming: coverPledges(request).length,
  full: isFull(request) || isAppealOver(request, now),
  hospitalName: request.hospital,
  cityName: request.city,
  pinCode: request.pincode,
  neededBy: request.neededBy.toISOString(),
  giveBy: giveByOf(request)?.toISOString() ?? null,
  movedTo: request.movedTo ?? null,
  unverified: request.unverified === true,
  ...visitOf(request, now),
});

/** What was still waiting when a request ended will never leave. */
export const alertCountsOf = (request: BloodRequest): Pick<RequestView, 'alerted' | 'unsent'> => ({
  alerted: alertsSent(request),
  unsent: request.status === 'open' ? alertsUnsent(request) : 0,
});

function searchOf(request: BloodRequest, now: Date): RequestView['search'] {
  if (request.status !== 'open') return 'ended';
  const search = searchStateOf(request, now);
  return search === 'capped' ? 'exhausted' : search;
}

function forecastOf(request: BloodRequest, now: Date): number | null {
  const { status, outlook, neededBy } = request;
  if (status !== 'open' || !outlook || neededBy <= now) return null;
  const prospects = slowedByBacklog({ ...request, ...outlook }, now);
  return prospects && chanceOfFilling(prospects, outlook, now);
}

const doubtsOf = ({ late, unconfirmed }: Pledge): Pick<PledgeView, 'late' | 'unconfirmed'> => ({
  late: late === true,
  unconfirmed: unconfirmed === true,
});

/** Anyone can file without a form, so such a request collects no donor's phone. */
const isPhoneHidden = (request: BloodRequest, pledge: Pledge): boolean =>
  pledge.phoneHidden || request.unverified === true;

/** A shelf has room for all who come, until the appeal is met. */
const isStandby = (request: BloodRequest, { id }: Pledge): boolean =>
  !request.shelf && standbyPledges(request).some((pledge) => pledge.id === id);

function readAs(request: BloodRequest, standing?: Standing): RequestView['readAs'] {
  if (standing?.role === 'requester') return 'family';
  return isStaffOf(request, standing) ? 'staff' : 'other';
}

/** The two views that open sealed details: the manager's, and that of a donor who has pledged. */
@Injectable()
export class RequestPresenter {
  constructor(
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  /** `standing` is the reader's, where it is known. */
  forManager(request: BloodRequest, standing?: Standing): RequestView {
    const now = this.clock.now();
    const patient = this.keyring.open(request.patient);
    return {
      ...needOf(request, now),
      ...alertCountsOf(request),
      backlog: request.status === 'open' && missingPledges(request) > 0 && hasBacklog(request, now),
      pledges: request.pledges.map((pledge) => this.pledgeForManager(request, pledge, standing)),
      search: searchOf(request, now),
      circleId: request.circleId ?? null,
      nextWaveAt: (missingPledges(request) > 0 && request.nextWaveAt?.toISOString()) || null,
      chanceOfFilling: forecastOf(request, now),
      patientName: patient.name,
      patientDOB: patient.birthDay,
      patientDOBEstimated: patient.estimated === true,
      patientAge: ageOn(patient.birthDay, this.clock.today()),
      patientSex: patient.sex,
      patientRelative: patient.relation,
      phoneNumber: patient.phone,
      ward: patient.ward ?? null,
      closedAsFalse: request.closedAsFalse,
      mayAddNeed: mayAddNeed(request, now),
      mayVouch: request.unverified === true && mayVouch(request, standing),
      closingReason: request.closingReason ?? null,
      patientDied: request.patientDied === true,
      partnerId: request.partnerId ?? null,
      handedOverTo: request.handedOverTo ?? null,
      readAs: readAs(request, standing),
      readFor: standing?.partnerId ?? null,
      forgotten: request.forgotten,
      reference: request.reference,
      test: request.test,
      createdAt: request.createdAt.toISOString(),
      changedAt: (request.changedAt ?? request.createdAt).toISOString(),
      expiresAt: expiryOf(request).toISOString(),
      endedAt: request.endedAt?.toISOString() ?? null,
    };
  }

  /** Needs that were stored by format 1 may disagree, and only the family knows which is right. */
  caseOf(needs: BloodRequest[]): Reply<'getCase'> {
    const open = openNeeds(needs);
    const details = open.map((need) => ({
      ...this.keyring.open(need.patient),
      ...{ hospital: need.hospital, city: need.city, pincode: need.pincode },
      ...{ bloodGroup: need.bloodGroup, bombay: need.bombay === true },
    }));
    return {
      items: open.map((need) => needOf(need, this.clock.now())),
      differ: details.some((it) => !isDeepStrictEqual(it, details[0])),
    };
  }

  forDonor(request: BloodRequest, pledge: Pledge): MyPledge {
    const patient = this.keyring.open(request.patient);
    return {
      rid: request._id,
      details: {
        name: patient.name,
        dob: patient.birthDay,
        dobEstimated: patient.estimated === true,
        sex: patient.sex,
        age: ageOn(patient.birthDay, this.clock.today()),
        bg: request.bloodGroup,
        bu: request.units,
        cn: patient.phone,
        ap: request.pincode,
        c: request.city,
        h: request.hospital,
        ward: patient.ward ?? null,
        bt: request.component,
      },
      standby: isStandby(request, pledge),
      ...doubtsOf(pledge),
      arriveBy: pledge.arriveBy.toISOString(),
      neededBy: request.neededBy.toISOString(),
      phoneHidden: isPhoneHidden(request, pledge),
      ...visitOf(request, this.clock.now()),
    };
  }

  private pledgeForManager(request: BloodRequest, pledge: Pledge, standing?: Standing): PledgeView {
    const { name, phone } = this.keyring.open(pledge.contact);
    const isWithdrawn = pledge.status === 'withdrawn';
    return {
      id: pledge.id,
      name,
      status: pledge.status,
      standby: isStandby(request, pledge),
      ...doubtsOf(pledge),
      setback: pledge.setback ?? null,
      phone: isPhoneHidden(request, pledge) || isWithdrawn ? null : phone,
      bloodGroup: pledge.bloodGroup,
      pledgedAt: pledge.pledgedAt.toISOString(),
      arriveBy: pledge.arriveBy.toISOString(),
      arrivedAt: pledge.arrivedAt?.toISOString() ?? null,
      bagNumber: (standing?.role === 'partner' && pledge.bagNumber) || null,
      donorSaysDonated: pledge.saysDonated === true,
      donorAsked: !request.patientDied && isDonorAsked(pledge),
      confirmable:
        isBelieved(request, standing) &&
        !isWithdrawn &&
        !pledge.vid &&
        isConfirmationOpen(request.endedAt, this.clock.now()),
      vid: pledge.status === 'donated' ? pledge.vid : null,
    };
  }
}
