import { Injectable } from '@nestjs/common';
import { REMOVED_NAME } from '@veersetu/domain/privacy/limits';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Outbox } from '@veersetu/platform/events/outbox';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import { type Person, hasGiven } from '../attendees/attendee.schema.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { DesksService, refOf } from './desks.service.js';

const NOBODY: Person = { name: REMOVED_NAME, phone: null, email: null, bloodGroup: null };

@Injectable()
export class CheckInMemberData extends MemberData {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly desksService: DesksService,
    private readonly keyring: Keyring,
    private readonly outbox: Outbox,
  ) {
    super();
  }

  async export(member: DataSubject): Promise<Record<string, unknown>> {
    const visits = await this.attendeesRepository.findVisitsOf(member);
    return {
      campVisits: visits.map(
        ({
          _id,
          campId,
          uid,
          person,
          status,
          expected,
          gift,
          bagNumber,
          arrivedAt,
          turnedAway,
        }) => ({
          ...{ _id, campId, uid, status, expected, gift, bagNumber, arrivedAt, turnedAway },
          person: this.keyring.open(person),
        }),
      ),
    };
  }

  async erase(member: DataSubject): Promise<void> {
    for (const { _id, campId } of await this.attendeesRepository.findVisitsOf(member)) {
      await this.desksService.change(refOf(campId), () => this.eraseVisit(_id));
    }
    await this.attendeesRepository.forgetCandidate(member.uid);
  }

  /** A donation stays in the camp's count. */
  private async eraseVisit(vid: string): Promise<void> {
    const visit = await this.attendeesRepository.findById(vid);
    if (!visit || !hasGiven(visit)) {
      await this.attendeesRepository.delete(vid);
      return;
    }
    await this.attendeesRepository.anonymize(vid, this.keyring.seal(NOBODY));
    await this.outbox.add('camp.donor-erased', vid, { vid });
  }

  override merge(accounts: JoinedAccounts): Promise<void> {
    return this.attendeesRepository.move(accounts);
  }
}
