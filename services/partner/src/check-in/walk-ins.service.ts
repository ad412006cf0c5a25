import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { AttendeeView } from '@veersetu/contracts/calls/camp-desk';
import type { Incoming } from '@veersetu/platform/calls/handles';
import { badField, found, Problem } from '@veersetu/platform/calls/problem';
import { Attendee, isEditable, type Person } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService, type IdentifiedPerson } from '../attendees/attendees.service.js';
import { requireRole } from '../camps/camp.policy.js';
import { Camp } from '../camps/camp.schema.js';
import { CampsService } from '../camps/camps.service.js';
import { CheckInService } from './check-in.service.js';

/** Adds and corrects the people whom the desk types in. */
@Injectable()
export class WalkInsService {
  constructor(
    private readonly checkInService: CheckInService,
    private readonly attendeesService: AttendeesService,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
  ) {}

  async add({ actor, input }: Incoming<'addWalkIn'>): Promise<AttendeeView> {
    const { campId, name, phone = null, email = null, bloodGroup = null } = input;
    if (!phone && !email) throw badField('phone', 'phoneOrEmail');
    const named = await this.identify({ name, phone, email, bloodGroup });

    return this.campsService.change(campId, async (camp) => {
      this.checkInService.requireOpen(camp, actor, 'volunteer');
      const { same, unsure } = (await this.attendeesService.indexAt(campId)).find(named);
      if (unsure && !input.anotherPerson) throw new Problem('MAY_BE_LISTED');
      if (same?.status === 'revoked') throw new Problem('DONATION_REVOKED');
      const merged = this.attendeesService.merge(campId, named, same);
      if (same?.status === 'donated') return this.correct(actor, camp, same, merged);
      return this.checkInService.store({ ...merged, status: 'checkedIn' });
    });
  }

  async edit(incoming: Incoming<'editAttendee'>): Promise<AttendeeView> {
    const {
      actor,
      input: { campId, id, isMember, ...changes },
    } = incoming;
    const stored = await this.checkInService.find(incoming, 'volunteer');
    const named = await this.identify({
      ...this.attendeesService.personOf(stored.attendee),
      ...changes,
    });

    return this.checkInService.withAttendee(incoming, 'volunteer', async (known, camp) => {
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

      const { same } = (await this.attendeesService.indexAt(campId, id)).find({ ...named, uid });
      if (same && same.status !== 'coming') throw new Problem('ALREADY_LISTED');
      if (same) {
        // They had said that they would come, and were not recognized when they did.
        await this.attendeesRepository.delete(same._id);
        Object.assign(edited, { uid: same.uid, expected: true });
      }
      return known.status === 'donated'
        ? this.correct(actor, camp, known, edited)
        : this.checkInService.store(edited);
    });
  }

  /** A confirmed row is a certificate, so only whoever may confirm may change it. */
  private async correct(
    actor: Actor,
    camp: Camp,
    known: Attendee,
    changed: Attendee,
  ): Promise<AttendeeView> {
    const corrected = this.attendeesService.differ(known, changed);
    if (corrected) {
      requireRole(camp, actor, 'organizer');
      if (changed.uid === actor.uid || changed.uid === changed.confirmedBy)
        throw new Problem('OWN_DONATION');
    }
    return this.checkInService.store(changed, { corrected });
  }

  private async identify(person: Person): Promise<IdentifiedPerson> {
    return found((await this.attendeesService.identify([{ person }]))[0]);
  }
}
