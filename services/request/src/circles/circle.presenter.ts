import { Injectable } from '@nestjs/common';
import type { CircleMember, CircleView, Transfusion } from '@veersetu/contracts/calls/circles';
import { calendarOf, type PlannedTransfusion } from '@veersetu/domain/circles/calendar';
import { eligibilityOn } from '@veersetu/domain/eligibility/eligibility';
import { latestOf, type Day } from '@veersetu/domain/time/days';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import type { BloodRequest, Pledge } from '../requests/request.schema.js';
import type { Circle, Current } from './circle.schema.js';
import { RotationService, type QueuedMember } from './rotation.service.js';
import { TurnsService } from './turns.service.js';

type Giver = Transfusion['donors'][number];

/** A circle as one person may see it. */
interface Sight {
  circle: Circle;
  queue: QueuedMember[];
  uid: string | undefined;
}

const stands = (pledge: Pledge): pledge is Pledge & { status: 'pledged' | 'donated' } =>
  pledge.status === 'pledged' || pledge.status === 'donated';

function roleOf({ carer, members }: Circle, uid: string | undefined): CircleView['role'] {
  if (uid === carer) return 'carer';
  return members.some((member) => member.uid === uid) ? 'member' : 'visitor';
}

function freeFrom({ health, awayUntil }: QueuedMember, today: Day): Day | null {
  if (!health) return null;
  const eligibility = eligibilityOn(today, health, 'wholeBlood');
  const from = eligibility.eligible ? today : eligibility.from;
  return from && latestOf(from, awayUntil ?? from);
}

/** Only the carer sees names. A member meets the patient's details by pledging, as any donor does. */
@Injectable()
export class CirclePresenter {
  constructor(
    private readonly turns: TurnsService,
    private readonly rotation: RotationService,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  async of(stored: Circle, uid: string | undefined): Promise<CircleView> {
    // On a copy, since the event of the request's last change may still be on its way.
    const circle = structuredClone(stored);
    const request = circle.closedAt
      ? undefined
      : await this.turns.catchUp(circle, this.clock.now());
    const { _id: circleId, bloodGroup, units, intervalDays, patient, givenFor } = circle;
    const role = roleOf(circle, uid);
    const isInside = role !== 'visitor' && !circle.closedAt;
    const queue = isInside ? await this.rotation.of(circle) : [];
    return {
      ...{ circleId, role, bloodGroup, units, intervalDays },
      bombay: circle.bombay === true,
      status: circle.closedAt ? 'closed' : 'open',
      patientName: role === 'carer' && patient ? this.keyring.open(patient).name : null,
      hospitalName: circle.hospital,
      cityName: circle.city,
      size: circle.members.length,
      members: role === 'carer' ? queue.map((member) => this.memberOf(member)) : [],
      calendar: isInside ? await this.calendar({ circle, queue, uid }, request) : [],
      givenFor: isInside && givenFor && givenFor >= this.clock.today() ? givenFor : null,
    };
  }

  private memberOf(member: QueuedMember): CircleMember {
    return {
      id: member.id,
      name: this.keyring.open(member.name),
      bloodGroup: member.donor?.bloodGroup ?? null,
      freeFrom: freeFrom(member, this.clock.today()),
    };
  }

  private async calendar(sight: Sight, request: BloodRequest | undefined): Promise<Transfusion[]> {
    const { circle, queue } = sight;
    const { current } = circle;
    const pledged = request?.pledges.filter(stands).map(({ donor }) => donor) ?? [];
    const underway =
      request && current
        ? {
            ...(await this.rotation.underway(request, current, queue)),
            coming: queue.filter(({ uid }) => pledged.includes(uid)).map(({ id }) => id),
          }
        : undefined;
    return calendarOf({ ...circle, underway }, queue, this.clock.now()).map((planned, index) =>
      request && current && index === 0
        ? this.underway(sight, planned, request, current)
        : {
            date: planned.day,
            gap: planned.gap,
            stage: null,
            rid: null,
            donors: this.expected(sight, planned.members),
          },
    );
  }

  private underway(
    sight: Sight,
    { day, gap, members }: PlannedTransfusion,
    request: BloodRequest,
    { rid, stage, asked }: Current,
  ): Transfusion {
    const { circle, queue, uid } = sight;
    const pledges = request.pledges.filter(stands);
    const waiting = queue
      .filter((it) => members.includes(it.id) && !pledges.some(({ donor }) => donor === it.uid))
      .map(({ id }) => id);
    const donors = [
      ...pledges.map(({ donor, contact, status }) =>
        this.giver(sight, donor, this.keyring.open(contact).name, status),
      ),
      ...this.expected(sight, waiting, asked),
    ];
    const knows =
      uid === circle.carer ||
      pledges.some(({ donor }) => donor === uid) ||
      queue.some((it) => it.uid === uid && asked.includes(it.id));
    return { date: day, gap, stage, rid: knows ? rid : null, donors };
  }

  private expected(sight: Sight, ids: string[], asked: string[] = []): Giver[] {
    return sight.queue
      .filter(({ id }) => ids.includes(id))
      .map(({ id, uid, name }) =>
        this.giver(sight, uid, this.keyring.open(name), asked.includes(id) ? 'asked' : 'planned'),
      );
  }

  private giver(
    { circle, uid }: Sight,
    donor: string,
    name: string,
    status: Giver['status'],
  ): Giver {
    return { name: uid === circle.carer ? name : null, me: donor === uid, status };
  }
}
