import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { giftStatedAs } from '@veersetu/domain/blood/components';
import { UNDONE_KEPT } from '@veersetu/domain/camps/camps';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { Attendee, hasGiven } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { requireRole, type CampRole } from '../camps/camp.policy.js';
import { CampsService } from '../camps/camps.service.js';
import { attendeeViewOf, matching } from './attendee-view.js';
import { deskOfCamp, DesksService, type Desk, type DeskRef } from './desks.service.js';
import { RestCheckService } from './rest-check.service.js';

/** Those who wait for something come first. */
const ORDER = ['checkedIn', 'coming', 'donated', 'revoked'];

export interface AttendeeCall<Fields = unknown> {
  actor: Actor;
  input: DeskRef & { id: string } & Fields;
}

/** The desk at a camp or at a centre's counter: its crew checks people in and confirms donations. */
@Injectable()
export class CheckInService {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
    private readonly desksService: DesksService,
    private readonly attendeesService: AttendeesService,
    private readonly restCheckService: RestCheckService,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Names are stored encrypted, so the search runs here. A volunteer sees them only at the desk. */
  async list({ actor, input }: Incoming<'listAttendees'>): Answer<'listAttendees'> {
    const { campId, q = '', limit, offset } = input;
    const camp = await this.campsService.get(campId);
    if (requireRole(camp, actor, 'volunteer') === 'volunteer') {
      this.desksService.requireOpen(deskOfCamp(camp), actor, 'volunteer');
    }

    const all = (await this.attendeesRepository.findAtCamp(campId))
      .map((attendee) => this.viewOf(attendee))
      .filter(matching(q))
      .sort(
        (one, other) =>
          ORDER.indexOf(one.status) - ORDER.indexOf(other.status) ||
          one.name.localeCompare(other.name),
      );
    return { items: all.slice(offset, offset + limit), total: all.length };
  }

  checkIn(incoming: AttendeeCall): Promise<AttendeeView> {
    return this.withAttendee(incoming, 'volunteer', async (attendee) => {
      if (hasGiven(attendee)) return this.viewOf(attendee);
      if (attendee.forgetAt) {
        const index = await this.attendeesService.indexAt(attendee.campId);
        const { same } = index.find({
          uid: attendee.uid,
          person: this.attendeesService.personOf(attendee),
        });
        if (same) return this.viewOf(same);
      }
      return this.store({ ...attendee, status: 'checkedIn', forgetAt: null });
    });
  }

  undoCheckIn(incoming: AttendeeCall): Promise<void> {
    return this.withAttendee(incoming, 'volunteer', async (attendee) => {
      if (hasGiven(attendee)) throw new Problem('ALREADY_DONATED');
      if (attendee.expected) await this.store({ ...attendee, status: 'coming' });
      else await this.store({ ...attendee, forgetAt: after(this.clock.now(), UNDONE_KEPT) });
    });
  }

  /** `audit` runs in the transaction, once the donation is new and allowed. */
  async confirm(
    incoming: AttendeeCall<Omit<Parsed<'confirmCampDonation'>, 'campId'>>,
    audit?: () => Promise<void>,
  ): Promise<AttendeeView> {
    const { actor, input } = incoming;
    const gift = giftStatedAs(input.bloodType);
    const seen = await this.find(incoming, 'organizer');
    const unable = input.despiteWarning
      ? null
      : await this.restCheckService.findUnable(seen.desk, [{ ...seen.attendee, gift }]);

    return this.withAttendee(incoming, 'organizer', async (attendee, { camp }) => {
      const bagNumber = input.bagNumber ?? attendee.bagNumber ?? null;
      if (attendee.status === 'donated') {
        await this.attendeesRepository.setBagNumber(attendee._id, bagNumber);
        return this.viewOf({ ...attendee, bagNumber });
      }
      if (attendee.status === 'revoked') throw new Problem('DONATION_REVOKED');
      if (attendee.forgetAt) throw new Problem('NOT_FOUND');
      if (attendee.uid === actor.uid) throw new Problem('OWN_DONATION');
      if (unable?.has(attendee._id)) throw new Problem('MAY_NOT_GIVE');
      await audit?.();
      if (camp && actor.uid !== camp.organizer)
        await this.auditService.record(actor, 'donation.confirmed', input.id);
      return this.store({
        ...attendee,
        status: 'donated',
        gift,
        bagNumber,
        turnedAway: false,
        confirmedBy: actor.uid,
      });
    });
  }

  async find(
    { actor, input }: AttendeeCall,
    least: CampRole,
  ): Promise<{ attendee: Attendee; desk: Desk }> {
    const desk = await this.desksService.get(input);
    this.desksService.requireOpen(desk, actor, least);
    const attendee = await this.attendeesRepository.findById(input.id);
    if (attendee?.campId !== desk.id) throw new Problem('NOT_FOUND');
    return { attendee, desk };
  }

  withAttendee<T>(
    call: AttendeeCall,
    least: CampRole,
    work: (attendee: Attendee, desk: Desk) => Promise<T>,
  ): Promise<T> {
    return this.desksService.change(call.input, async () => {
      const { attendee, desk } = await this.find(call, least);
      return work(attendee, desk);
    });
  }

  async store(attendee: Attendee, options?: { corrected: boolean }): Promise<AttendeeView> {
    await this.attendeesService.store([attendee], options);
    return this.viewOf(attendee);
  }

  viewOf(attendee: Attendee): AttendeeView {
    return attendeeViewOf(attendee, this.attendeesService.personOf(attendee));
  }
}
