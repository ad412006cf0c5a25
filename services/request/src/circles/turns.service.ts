import { Injectable } from '@nestjs/common';
import { MAX_CIRCLE_UNITS } from '@veersetu/domain/circles/limits';
import { nextOffers, rotate } from '@veersetu/domain/circles/rotation';
import { neededByOn, nextMorning, stageAt, startOfStage } from '@veersetu/domain/circles/timetable';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { EXPIRES_AFTER_DEADLINE } from '@veersetu/domain/requests/limits';
import { addDays, dayOf } from '@veersetu/domain/time/days';
import { after } from '@veersetu/domain/time/durations';
import { found } from '@veersetu/platform/calls/problem';
import { Outbox } from '@veersetu/platform/events/outbox';
import { AlertsService } from '../alerts/alerts.service.js';
import { latestNeed } from '../requests/patient-case.js';
import type { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { detailsOf, needOfCircle } from './circle-need.js';
import type { Circle, Current } from './circle.schema.js';
import { RotationService } from './rotation.service.js';

function moveOn(circle: Circle, { onTurn }: Current, { status, pledges }: BloodRequest): void {
  const gave = pledges.filter((it) => it.status === 'donated').map(({ donor }) => donor);
  const served = circle.members.filter(({ uid }) => gave.includes(uid)).map(({ id }) => id);
  // A turn that was let pass is spent too, or one silent member would delay every transfusion.
  circle.members = rotate(circle.members, status === 'cancelled' ? served : [...served, ...onTurn]);
  if (status === 'fulfilled') circle.givenFor = circle.nextOn;
  circle.unattended = status === 'expired' && gave.length === 0 ? circle.unattended + 1 : 0;
  circle.nextOn = addDays(circle.nextOn, circle.intervalDays);
  circle.current = null;
}

/** Takes an open circle from one transfusion to the next. It changes the object that it is given. */
@Injectable()
export class TurnsService {
  constructor(
    private readonly requests: RequestsService,
    private readonly requestsRepository: RequestsRepository,
    private readonly rotation: RotationService,
    private readonly alerts: AlertsService,
    private readonly places: PlaceDirectory,
    private readonly outbox: Outbox,
  ) {}

  /** Learns what has become of the open request, and answers it if it still is. This only reads. */
  async catchUp(circle: Circle, now: Date): Promise<BloodRequest | undefined> {
    if (circle.current) {
      const request = await this.requests.get(circle.current.rid);
      // A corrected blood group or phone must not come back wrong next time.
      Object.assign(circle, detailsOf(request), { nextOn: dayOf(request.neededBy) });
      circle.units = Math.min(circle.units, MAX_CIRCLE_UNITS);
      if (!request.forgotten) circle.patient = request.patient;
      if (request.status === 'open') return request;
      moveOn(circle, circle.current, request);
    }
    // Between transfusions the case may have moved on through a need that was added to it.
    const latest = latestNeed(await this.requestsRepository.ofCase(circle.caseId));
    if (latest && !latest.circleId && !latest.forgotten) {
      Object.assign(circle, detailsOf(latest), { units: circle.units, patient: latest.patient });
    }
    // After a long outage, a transfusion that is already past is not asked for.
    while (after(neededByOn(circle.nextOn), EXPIRES_AFTER_DEADLINE) <= now) {
      circle.nextOn = addDays(circle.nextOn, circle.intervalDays);
    }
    return undefined;
  }

  /** Opens the next request when its day has come, and asks whoever is next. For use in a transaction. */
  async proceed(circle: Circle, now: Date): Promise<void> {
    if (!circle.current && stageAt(circle.nextOn, now)) circle.current = await this.open(circle);
    if (circle.current) await this.offer(circle, circle.current, now);
    circle.dueAt = circle.current ? nextMorning(now) : startOfStage('turn', circle.nextOn);
  }

  private async open(circle: Circle): Promise<Current> {
    const { _id: circleId, carer: requester, caseId, formId } = circle;
    const { _id: rid } = await this.requests.open({
      ...needOfCircle(circle),
      ...{ circleId, requester, caseId, formId },
      patient: found(circle.patient),
      neededBy: neededByOn(circle.nextOn),
      reserved: true,
    });
    return { rid, stage: 'turn', onTurn: [], asked: [] };
  }

  private async offer(circle: Circle, current: Current, now: Date): Promise<void> {
    const [{ _id: circleId, carer }, { rid }] = [circle, current];
    const seen = await this.requests.get(rid);
    if (seen.status !== 'open') return;
    const queue = await this.rotation.of(circle);
    const { stage, ask } = nextOffers(
      await this.rotation.underway(seen, current, queue),
      queue,
      now,
    );
    const onTurn = stage === 'turn';
    if (onTurn) current.onTurn.push(...ask);
    current.asked.push(...ask);
    current.stage = stage;

    const chosen = queue.filter(({ id }) => ask.includes(id)).map(({ uid }) => uid);
    const uids = await this.alerts.noteAsked(rid, chosen);
    if (uids.length > 0) {
      await this.requests.change(rid, null, (request) => (request.alerted += uids.length));
      const offers = queue
        .filter(({ uid }) => uids.includes(uid))
        .map(({ uid, donor }) => {
          const km = this.places.kmBetween(seen.anchor, donor?.anchor ?? seen.anchor);
          // A pincode that cannot be placed is endlessly far, which no event can carry.
          return { uid, km: Number.isFinite(km) ? km : 0 };
        });
      await this.outbox.add('circle.offered', rid, { circleId, rid, offers, onTurn });
    }
    if (stage === 'matching' && seen.reserved) {
      await this.requests.change(rid, null, (request) => (request.reserved = false));
      await this.outbox.add('circle.went-to-matching', rid, { circleId, carer, rid });
    }
  }
}
