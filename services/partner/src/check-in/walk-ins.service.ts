import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Clock } from '@veersetu/platform/time/clock';
import { Attendee, isEditable, type Person } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService, type IdentifiedPerson } from '../attendees/attendees.service.js';
import { CheckInService, type AttendeeCall } from './check-in.service.js';
import { DesksService, type Desk, type DeskRef } from './desks.service.js';

/** Adds and corrects the people whom the desk types in. */
@Injectable()
export class WalkInsService {
  constructor(
    private readonly checkInService: CheckInService,
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly desksService: DesksService,
    private readonly clock: Clock,
  ) {}

  async add(
    actor: Actor,
    ref: DeskRef,
    named: IdentifiedPerson,
    anotherPerson: boolean,
  ): Promise<AttendeeView> {
    if (!named.person.phone && !named.person.email) throw badField('phone', 'phoneOrEmail');
    return this.desksService.change(ref, async (desk) => {
      this.desksService.requireOpen(desk, actor, 'volunteer');
      const { same, unsure } = (await this.attendeesService.indexAt(desk.id)).find(named);
      if (unsure && !anotherPerson) throw new Problem('MAY_BE_LISTED');
      if (same?.status === 'revoked') throw new Problem('DONATION_REVOKED');
      const merged = this.attendeesService.merge(desk.id, named, same);
      if (same?.status === 'donated') return this.correct(actor, desk, same, merged);
      return this.checkInService.store({
        ...merged,
        status: 'checkedIn',
        arrivedAt: merged.arrivedAt ?? this.clock.now(),
      });
    });
  }

  async edit(
    incoming: AttendeeCall<Omit<Parsed<'editAttendee'>, 'campId'>>,
  ): Promise<AttendeeView> {
    const { actor, input } = incoming;
    const { id, isMember } = input;
    const stored = await this.checkInService.find(incoming, 'volunteer');
    const named = await this.identify({
      ...this.attendeesService.personOf(stored.attendee),
      ...input,
    });

    return this.checkInService.withAttendee(incoming, 'volunteer', async (known, desk) => {
      if (known.status === 'revoked') throw new Problem('DONATION_REVOKED');
      if (!isEditable(known)) throw new Problem('MEMBERS_DETAILS');
      // What the desk said of this candidate holds until it says otherwise.
      const isCandidate = isMember ?? (named.candidate !== null && named.candidate === known.uid);
      const wasRuledOut = named.candidate === known.candidate && known.candidateRuledOut;
      const uid = named.uid ?? (isCandidate ? named.candidate : null);
      const edited = {
        ...known,
        ...this.attendeesService.detailsOf(named.person),
        uid,
        candidate: uid ? null : named.candidate,
        namesDiffer: named.namesDiffer,
        candidateRuledOut: isMember === false || wasRuledOut,
      };

      const { same } = (await this.attendeesService.indexAt(desk.id, id)).find({ ...named, uid });
      if (same && same.status !== 'coming') throw new Problem('ALREADY_LISTED');
      if (same) {
        // They had said that they would come, and were not recognized when they did.
        await this.attendeesRepository.delete(same._id);
        Object.assign(edited, { uid: same.uid, expected: true });
      }
      return known.status === 'donated'
        ? this.correct(actor, desk, known, edited)
        : this.checkInService.store(edited);
    });
  }

  /** A confirmed row is a certificate, so only whoever may confirm may change it. */
  private async correct(
    actor: Actor,
    desk: Desk,
    known: Attendee,
    changed: Attendee,
  ): Promise<AttendeeView> {
    const corrected = this.attendeesService.differ(known, changed);
    if (corrected) {
      this.desksService.requireOpen(desk, actor, 'organizer');
      if (changed.uid === actor.uid || changed.uid === changed.confirmedBy)
        throw new Problem('OWN_DONATION');
    }
    return this.checkInService.store(changed, { corrected });
  }

  /** Asks other services, so call this before `add`. */
  async identify({
    name,
    phone = null,
    email = null,
    bloodGroup = null,
  }: Partial<Person> & { name: string }): Promise<IdentifiedPerson> {
    const person = { name, phone, email, bloodGroup };
    return found((await this.attendeesService.identify([{ person }]))[0]);
  }
}
