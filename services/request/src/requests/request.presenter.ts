import { Injectable } from '@nestjs/common';
import type {
  MyPledge,
  Need,
  PledgeView,
  RequestView,
} from '@veersetu/contracts/calls/request-views';
import { chanceOfFilling } from '@veersetu/domain/matching/forecast';
import {
  isConfirmationOpen,
  isFull,
  livePledges,
  missingPledges,
  standbyPledges,
  unitsGiven,
} from '@veersetu/domain/requests/progress';
import { ageOn } from '@veersetu/domain/time/days';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import { expiryOf, giveByOf, reservedUntil } from './lifecycle.js';
import type { BloodRequest, Pledge } from './request.schema.js';

/** The public side of a request. It takes no keyring, so it cannot show the patient. */
export const needOf = (request: BloodRequest): Need => ({
  rid: request._id,
  status: request.status,
  bloodGroup: request.bloodGroup,
  bombay: request.bombay === true,
  bloodType: request.component,
  anyGroup: request.anyGroup,
  units: request.units,
  unitsGiven: unitsGiven(request),
  pledged: livePledges(request).length,
  full: isFull(request),
  hospitalName: request.hospital,
  cityName: request.city,
  pinCode: request.pincode,
  neededBy: request.neededBy.toISOString(),
  giveBy: giveByOf(request)?.toISOString() ?? null,
});

function searchOf(request: BloodRequest, now: Date): RequestView['search'] {
  if (request.status !== 'open') return 'ended';
  if (missingPledges(request) === 0) return 'covered';
  if (reservedUntil(request, now)) return 'circle';
  return request.poolExhausted ? 'exhausted' : 'searching';
}

function forecastOf(request: BloodRequest, now: Date): number | null {
  const { status, outlook, neededBy } = request;
  if (status !== 'open' || !outlook || neededBy <= now) return null;
  return chanceOfFilling({ ...request, ...outlook }, outlook, now);
}

const isStandby = (request: BloodRequest, { id }: Pledge): boolean =>
  standbyPledges(request).some((pledge) => pledge.id === id);

/** The two views that open sealed details: the manager's, and that of a donor who has pledged. */
@Injectable()
export class RequestPresenter {
  constructor(
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  forManager(request: BloodRequest): RequestView {
    const patient = this.keyring.open(request.patient);
    return {
      ...needOf(request),
      alerted: request.alerted,
      pledges: request.pledges.map((pledge) => this.pledgeForManager(request, pledge)),
      search: searchOf(request, this.clock.now()),
      circleId: request.circleId ?? null,
      nextWaveAt: (missingPledges(request) > 0 && request.nextWaveAt?.toISOString()) || null,
      chanceOfFilling: forecastOf(request, this.clock.now()),
      patientName: patient.name,
      patientDOB: patient.birthDay,
      patientAge: ageOn(patient.birthDay, this.clock.today()),
      patientSex: patient.sex,
      patientRelative: patient.relation,
      phoneNumber: patient.phone,
      forgotten: request.forgotten,
      reference: request.reference,
      test: request.test,
      createdAt: request.createdAt.toISOString(),
      expiresAt: expiryOf(request).toISOString(),
      endedAt: request.endedAt?.toISOString() ?? null,
    };
  }

  forDonor(request: BloodRequest, pledge: Pledge): MyPledge {
    const patient = this.keyring.open(request.patient);
    return {
      rid: request._id,
      details: {
        name: patient.name,
        dob: patient.birthDay,
        sex: patient.sex,
        age: ageOn(patient.birthDay, this.clock.today()),
        bg: request.bloodGroup,
        bu: request.units,
        cn: patient.phone,
        ap: request.pincode,
        c: request.city,
        h: request.hospital,
        bt: request.component,
      },
      standby: isStandby(request, pledge),
      arriveBy: pledge.arriveBy.toISOString(),
      neededBy: request.neededBy.toISOString(),
      phoneHidden: pledge.phoneHidden,
    };
  }

  private pledgeForManager(request: BloodRequest, pledge: Pledge): PledgeView {
    const { name, phone } = this.keyring.open(pledge.contact);
    const isWithdrawn = pledge.status === 'withdrawn';
    return {
      id: pledge.id,
      name,
      status: pledge.status,
      standby: isStandby(request, pledge),
      phone: pledge.phoneHidden || isWithdrawn ? null : phone,
      bloodGroup: pledge.bloodGroup,
      pledgedAt: pledge.pledgedAt.toISOString(),
      arriveBy: pledge.arriveBy.toISOString(),
      donorSaysDonated: pledge.saysDonated === true,
      confirmable:
        !isWithdrawn && !pledge.vid && isConfirmationOpen(request.endedAt, this.clock.now()),
      vid: pledge.status === 'donated' ? pledge.vid : null,
    };
  }
}
