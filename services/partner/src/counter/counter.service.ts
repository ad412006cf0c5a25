import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Reply } from '@veersetu/contracts/calls';
import type { CounterRow } from '@veersetu/contracts/calls/counter';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Clock } from '@veersetu/platform/time/clock';
import { hasGiven } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { matching } from '../check-in/attendee-view.js';
import { CheckInService, type AttendeeCall } from '../check-in/check-in.service.js';
import { counterDayId } from '../check-in/counter-day.schema.js';
import { DesksService, refOf } from '../check-in/desks.service.js';
import { WalkInsService } from '../check-in/walk-ins.service.js';
import { CounterPolicy, type Counter } from './counter.policy.js';
import { CounterPresenter } from './counter.presenter.js';

type WalkInCall<Fields> = { actor: Actor; input: { partnerId: string; id: string } & Fields };

/** By the time that was promised, so that a row stays where it is when its donor is checked in. */
const timeOf = ({ arriveBy, arrivedAt }: CounterRow): string => arriveBy ?? arrivedAt ?? '';

function countsOf(rows: CounterRow[]): Reply<'getCounter'>['counts'] {
  const counts = { coming: 0, checkedIn: 0, donated: 0, turnedAway: 0 };
  for (const { status, turnedAway, pledgeStatus } of rows) {
    if (turnedAway) counts.turnedAway += 1;
    else if (status === 'coming') counts.coming += Number(pledgeStatus === 'pledged');
    else if (status !== 'revoked') counts[status] += 1;
  }
  return counts;
}

/** Joins the pledges, which `request` keeps, with the walk-ins, whom the desk's own services look after. */
@Injectable()
export class CounterService {
  constructor(
    private readonly counterPolicy: CounterPolicy,
    private readonly counterPresenter: CounterPresenter,
    private readonly desksService: DesksService,
    private readonly checkInService: CheckInService,
    private readonly walkInsService: WalkInsService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly serviceClient: ServiceClient,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async list({ actor, input }: Incoming<'getCounter'>): Answer<'getCounter'> {
    const { partnerId, day = this.clock.today(), q, limit, offset } = input;
    const { centreId } = await this.counterPolicy.toRead(actor, partnerId);
    const [test, id] = [actor.key?.test ?? false, counterDayId(partnerId, centreId, day)];
    const pledges = await this.serviceClient.call('listCounterPledges', {
      partnerId,
      centreId,
      test,
      day,
    });
    const attendees = test ? [] : await this.attendeesRepository.findAtCamp(id);
    const walkIns = await this.counterPresenter.rows(centreId, { id, day }, attendees);
    const onDay = [...pledges.filter(({ isOnDay }) => isOnDay), ...walkIns];
    const rows = (q ? [...pledges, ...walkIns].filter(matching(q)) : onDay).toSorted(
      (one, other) => timeOf(one).localeCompare(timeOf(other)) || one.id.localeCompare(other.id),
    );
    return {
      items: rows.slice(offset, offset + limit),
      total: rows.length,
      day,
      counts: countsOf(onDay),
    };
  }

  async addWalkIn({ actor, input }: Incoming<'addCounterWalkIn'>): Promise<CounterRow> {
    const { partnerId } = input;
    const {
      centreId,
      name: place,
      city,
      organization,
    } = await this.counterPolicy.toChange(actor, partnerId);
    const [named, day] = [await this.walkInsService.identify(input), this.clock.today()];
    // As a walk-in, their donation would not reach the patient or the appeal that they said yes to.
    const pledges = named.uid
      ? await this.serviceClient.call('listCounterPledges', {
          partnerId,
          centreId,
          test: false,
          day,
        })
      : [];
    const own = pledges.filter(({ donor }) => donor === named.uid);
    const { rid, id } =
      own.find(({ pledgeStatus }) => pledgeStatus === 'pledged') ??
      own.find(({ isOnDay }) => isOnDay) ??
      {};
    if (rid && id) return this.serviceClient.call('markArrived', { rid, id }, actor);

    const _id = counterDayId(partnerId, centreId, day);
    await this.desksService.openCounter({ _id, day, place, city, organization });
    const added = await this.walkInsService.add(
      actor,
      { counterDayId: _id },
      named,
      input.anotherPerson,
    );
    return this.rowOf(centreId, added.id);
  }

  /** Checks that the walk-in is this counter's, lets the desk act on them, and answers their row. */
  async withWalkIn<Fields>(
    { actor, input }: WalkInCall<Fields>,
    act: (call: AttendeeCall<Fields>, counter: Counter) => Promise<{ id: string }>,
  ): Promise<CounterRow> {
    const counter = await this.counterPolicy.toChange(actor, input.partnerId);
    const { campId } = found(await this.attendeesRepository.findById(input.id));
    if (!campId.startsWith(counterDayId(input.partnerId, counter.centreId, '')))
      throw new Problem('NOT_FOUND');
    const changed = await act({ actor, input: { ...input, counterDayId: campId } }, counter);
    return this.rowOf(counter.centreId, changed.id);
  }

  confirm(incoming: Incoming<'confirmCounterWalkIn'>): Promise<CounterRow> {
    return this.withWalkIn(incoming, (call, { partnerId }) =>
      this.checkInService.confirm(call, () =>
        this.auditService.recordFor(partnerId, call.actor, 'donation.confirmed', call.input.id),
      ),
    );
  }

  turnAway(incoming: Incoming<'turnAwayCounterWalkIn'>): Promise<CounterRow> {
    return this.withWalkIn(incoming, async (call, { partnerId, centreId, name: centreName }) => {
      const { deferredUntil, id: visit } = call.input;
      const { attendee: seen } = await this.checkInService.find(call, 'organizer');
      if (hasGiven(seen)) throw new Problem('ALREADY_DONATED');
      // Relatives share a phone, so a contact alone must never bar a member.
      if (deferredUntil && !seen.uid) throw new Problem('NOT_IDENTIFIED');
      // First, so that a row never says "deferred" of a member who is not.
      if (seen.uid && (deferredUntil || !seen.turnedAway)) {
        const centre = { partnerId, centreId, centreName, by: call.actor.uid };
        await this.serviceClient.call('turnAwayMember', {
          ...centre,
          uid: seen.uid,
          visit,
          deferredUntil,
        });
      }
      return this.checkInService.withAttendee(call, 'organizer', (attendee) => {
        if (hasGiven(attendee)) throw new Problem('ALREADY_DONATED');
        return this.checkInService.store({ ...attendee, turnedAway: true });
      });
    });
  }

  private async rowOf(centreId: string, id: string): Promise<CounterRow> {
    const walkIn = found(await this.attendeesRepository.findById(id));
    const desk = await this.desksService.get(refOf(walkIn.campId));
    return found((await this.counterPresenter.rows(centreId, desk, [walkIn]))[0]);
  }
}
