import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { giftStatedAs } from '@veersetu/domain/blood/components';
import { isDeskOpen, UNDONE_KEPT } from '@veersetu/domain/camps/camps';
import { comparable, tidyCode } from '@veersetu/domain/input/text';
import { after } from '@veersetu/domain/time/durations';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { Attendee, hasGiven } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { requireRole, type CampRole } from '../camps/camp.policy.js';
import type { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { attendeeViewOf } from './attendee-view.js';
import { RestCheckService } from './rest-check.service.js';

/** Those who wait for something come first. */
const ORDER = ['checkedIn', 'coming', 'donated', 'revoked'];

interface AttendeeCall {
  actor: Actor;
  input: { campId: string; id: string };
}

/** The desk at a camp: its crew checks people in and confirms donations. */
@Injectable()
export class CheckInService {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
    private readonly attendeesService: AttendeesService,
    private readonly restCheckService: RestCheckService,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  requireOpen(camp: Camp, actor: Actor, least: CampRole): void {
    requireRole(camp, actor, least);
    if (!isDeskOpen(camp, this.clock.today())) throw new Problem('DESK_CLOSED');
  }

  /** Names are stored encrypted, so the search runs here. A volunteer sees them only at the desk. */
  async list({ actor, input }: Incoming<'listAttendees'>): Answer<'listAttendees'> {
    const { campId, q = '', limit, offset } = input;
    const camp = await this.campsService.get(campId);
    if (requireRole(camp, actor, 'volunteer') === 'volunteer') {
      this.requireOpen(camp, actor, 'volunteer');
    }
    const wanted = comparable(tidyCode(q));
    const words = tidyCode(q).split(' ').map(comparable);
    const all = (await this.attendeesRepository.findAtCamp(campId))
      .map((attendee) => this.viewOf(attendee))
      .filter(
        ({ name, phoneEnd }) =>
          words.every((word) => comparable(name).includes(word)) ||
          (phoneEnd !== null && wanted.endsWith(phoneEnd)),
      )
      .sort(
        (one, other) =>
          ORDER.indexOf(one.status) - ORDER.indexOf(other.status) ||
          one.name.localeCompare(other.name),
      );
    return { items: all.slice(offset, offset + limit), total: all.length };
  }

  checkIn(incoming: Incoming<'checkIn'>): Promise<AttendeeView> {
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

  undoCheckIn(incoming: Incoming<'undoCheckIn'>): Promise<void> {
    return this.withAttendee(incoming, 'volunteer', async (attendee) => {
      if (hasGiven(attendee)) throw new Problem('ALREADY_DONATED');
      if (attendee.expected) await this.store({ ...attendee, status: 'coming' });
      else await this.store({ ...attendee, forgetAt: after(this.clock.now(), UNDONE_KEPT) });
    });
  }

  async confirm(incoming: Incoming<'confirmCampDonation'>): Promise<AttendeeView> {
    const { actor, input } = incoming;
    const gift = giftStatedAs(input.bloodType);
    const seen = await this.find(incoming, 'organizer');
    const unable = input.despiteWarning
      ? null
      : await this.restCheckService.findUnable(seen.camp, [{ ...seen.attendee, gift }]);

    return this.withAttendee(incoming, 'organizer', async (attendee, { organizer }) => {
      if (attendee.status === 'donated') return this.viewOf(attendee);
      if (attendee.status === 'revoked') throw new Problem('DONATION_REVOKED');
      if (attendee.forgetAt) throw new Problem('NOT_FOUND');
      if (attendee.uid === actor.uid) throw new Problem('OWN_DONATION');
      if (unable?.has(attendee._id)) throw new Problem('MAY_NOT_GIVE');
      if (actor.uid !== organizer)
        await this.auditService.record(actor, 'donation.confirmed', input.id);
      return this.store({ ...attendee, status: 'donated', gift, confirmedBy: actor.uid });
    });
  }

  async find(
    { actor, input: { campId, id } }: AttendeeCall,
    least: CampRole,
  ): Promise<{ attendee: Attendee; camp: Camp }> {
    const camp = await this.campsService.get(campId);
    this.requireOpen(camp, actor, least);
    const attendee = await this.attendeesRepository.findById(id);
    if (attendee?.campId !== campId) throw new Problem('NOT_FOUND');
    return { attendee, camp };
  }

  withAttendee<T>(
    call: AttendeeCall,
    least: CampRole,
    work: (attendee: Attendee, camp: Camp) => Promise<T>,
  ): Promise<T> {
    return this.campsService.change(call.input.campId, async () => {
      const { attendee, camp } = await this.find(call, least);
      return work(attendee, camp);
    });
  }

  async store(attendee: Attendee, options?: { corrected: boolean }): Promise<AttendeeView> {
    await this.attendeesService.store([attendee], options);
    return this.viewOf(attendee);
  }

  private viewOf(attendee: Attendee): AttendeeView {
    return attendeeViewOf(attendee, this.attendeesService.personOf(attendee));
  }
}
