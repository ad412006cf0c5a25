import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { giftStatedAs } from '@veersetu/domain/blood/components';
import { isDeskOpen } from '@veersetu/domain/camps/camps';
import { comparable, tidyCode } from '@veersetu/domain/input/text';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Clock } from '@veersetu/platform/time/clock';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import type { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { requireRole, type CampRole } from '../camps/camp.policy.js';
import { Attendee, hasGiven } from '../attendees/attendee.schema.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { AttendeeIndex } from '../attendees/attendee-index.js';

const PHONE_END = 4;
/** Those who wait for something come first. */
const ORDER = ['checkedIn', 'coming', 'donated', 'revoked'];

/** The desk at a camp: its crew checks people in, adds walk-ins and confirms donations. */
@Injectable()
export class CheckInService {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
    private readonly attendeesService: AttendeesService,
    private readonly keyring: Keyring,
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
    const all = (await this.attendeesRepository.findAtCamp(campId))
      .map((attendee) => this.viewOf(attendee))
      .filter(
        ({ name, phoneEnd }) =>
          comparable(name).includes(wanted) || (phoneEnd !== null && wanted.endsWith(phoneEnd)),
      )
      .sort(
        (one, other) =>
          ORDER.indexOf(one.status) - ORDER.indexOf(other.status) ||
          one.name.localeCompare(other.name),
      );
    return { items: all.slice(offset, offset + limit), total: all.length };
  }

  async addWalkIn({ actor, input }: Incoming<'addWalkIn'>): Promise<AttendeeView> {
    const { campId, name, phone = null, email = null, bloodGroup = null } = input;
    if (!phone && !email) throw badField('phone', 'phoneOrEmail');
    const [named] = await this.attendeesService.identify([
      { person: { name, phone, email, bloodGroup } },
    ]);
    return this.campsService.change(campId, async (camp) => {
      this.requireOpen(camp, actor, 'volunteer');
      const known = new AttendeeIndex(await this.attendeesRepository.findAtCamp(campId)).find(
        found(named),
      );
      if (known && hasGiven(known)) return this.viewOf(known);
      return this.store({
        ...this.attendeesService.merge(campId, found(named), known),
        status: 'checkedIn',
      });
    });
  }

  checkIn(incoming: Incoming<'checkIn'>): Promise<AttendeeView> {
    return this.withAttendee(incoming, 'volunteer', async (attendee) =>
      hasGiven(attendee) ? this.viewOf(attendee) : this.store({ ...attendee, status: 'checkedIn' }),
    );
  }

  undoCheckIn(incoming: Incoming<'undoCheckIn'>): Promise<void> {
    return this.withAttendee(incoming, 'volunteer', async (attendee) => {
      if (hasGiven(attendee)) throw new Problem('ALREADY_DONATED');
      if (attendee.expected) await this.store({ ...attendee, status: 'coming' });
      else await this.attendeesRepository.delete(attendee._id);
    });
  }

  confirm(incoming: Incoming<'confirmCampDonation'>): Promise<AttendeeView> {
    const { actor, input } = incoming;
    return this.withAttendee(incoming, 'organizer', async (attendee, { organizer }) => {
      if (attendee.status === 'donated') return this.viewOf(attendee);
      if (attendee.status === 'revoked') throw new Problem('DONATION_REVOKED');
      if (attendee.uid === actor.uid) throw new Problem('OWN_DONATION');
      if (actor.uid !== organizer)
        await this.auditService.record(actor, 'donation.confirmed', input.id);
      const gift = giftStatedAs(input.bloodType);
      return this.store({ ...attendee, status: 'donated', gift, confirmedBy: actor.uid });
    });
  }

  private withAttendee<T>(
    { actor, input: { campId, id } }: { actor: Actor; input: { campId: string; id: string } },
    least: CampRole,
    work: (attendee: Attendee, camp: Camp) => Promise<T>,
  ): Promise<T> {
    return this.campsService.change(campId, async (camp) => {
      this.requireOpen(camp, actor, least);
      const attendee = await this.attendeesRepository.findById(id);
      if (attendee?.campId !== campId) throw new Problem('NOT_FOUND');
      return work(attendee, camp);
    });
  }

  private async store(attendee: Attendee): Promise<AttendeeView> {
    await this.attendeesService.store([attendee]);
    return this.viewOf(attendee);
  }

  private viewOf({ _id: id, uid, status, person }: Attendee): AttendeeView {
    const { name, phone, email, bloodGroup } = this.keyring.open(person);
    return {
      ...{ id, name, bloodGroup, status },
      phoneEnd: phone?.slice(-PHONE_END) ?? null,
      mailable: uid !== null || email !== null,
      vid: status === 'donated' ? id : null,
    };
  }
}
