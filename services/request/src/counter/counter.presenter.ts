import { Injectable } from '@nestjs/common';
import type { CounterRow } from '@veersetu/contracts/calls/counter';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import type { Attendance } from '@veersetu/domain/camps/camps';
import { isGuest } from '@veersetu/domain/helplines/guests';
import { phoneEndOf } from '@veersetu/domain/input/phone';
import { DEFAULT_ARRIVAL } from '@veersetu/domain/requests/limits';
import { isConfirmationOpen } from '@veersetu/domain/requests/progress';
import { dayOf, type Day } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import { warningFor } from '../deferrals/donor-warning.js';
import { Donor } from '../donors/donor.schema.js';
import { BloodRequest, type Pledge } from '../requests/request.schema.js';

function attendanceOf({ status, vid, arrivedAt }: Pledge): Attendance {
  if (vid) return status === 'donated' ? 'donated' : 'revoked';
  return arrivedAt || status === 'turnedAway' ? 'checkedIn' : 'coming';
}

/** A donor who says that they gave stays on today's list until the centre answers, whatever their day was. */
export function isOnDay(request: BloodRequest, pledge: Pledge, day: Day, now: Date): boolean {
  const { status, vid, arrivedAt, arriveBy, saysDonated } = pledge;
  if (status === 'withdrawn') return false;
  const awaitsWord =
    saysDonated && !vid && status === 'lapsed' && isConfirmationOpen(request.endedAt, now);
  const isDueSoon =
    status === 'pledged' && !request.shelf && arriveBy <= after(now, DEFAULT_ARRIVAL);
  if (day === dayOf(now) && (awaitsWord || isDueSoon)) return true;
  // One who was released was told not to come.
  const isExpected = status !== 'released' || arrivedAt || saysDonated || vid;
  return Boolean(isExpected) && dayOf(arrivedAt ?? arriveBy) === day;
}

/** Pledges as rows of the counter's list. */
@Injectable()
export class CounterPresenter {
  constructor(
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  row(
    centreId: string,
    request: BloodRequest,
    pledge: Pledge,
    donor: Donor | undefined,
  ): CounterRow {
    const { name, phone } = this.keyring.open(pledge.contact);
    const { id, status, vid } = pledge;
    const gift = giftAskedFor(request.component);
    // Their own gift would be the cause of the warning.
    const mayYetGive = donor && !vid && !pledge.saysDonated;
    return {
      ...{ id, name, gift, rid: request._id, pledgeId: id, pledgeStatus: status },
      phoneEnd: pledge.phoneHidden ? null : phoneEndOf(phone),
      bloodGroup: pledge.bloodGroup,
      status: attendanceOf(pledge),
      turnedAway: status === 'turnedAway',
      member: isGuest(pledge.donor) ? 'no' : 'yes',
      mailable: !isGuest(pledge.donor),
      editable: false,
      vid: status === 'donated' ? vid : null,
      bagNumber: pledge.bagNumber ?? null,
      comesFor: request.shelf ? 'appeal' : 'patient',
      patientName:
        request.shelf || request.forgotten ? null : this.keyring.open(request.patient).name,
      arriveBy: pledge.arriveBy.toISOString(),
      arrivedAt: pledge.arrivedAt?.toISOString() ?? null,
      saysDonated: pledge.saysDonated === true,
      warning: mayYetGive ? warningFor(centreId, donor, gift, this.clock.today()) : null,
    };
  }
}
