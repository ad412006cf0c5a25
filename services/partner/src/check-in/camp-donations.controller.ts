import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { organizes } from '../camps/camp.policy.js';
import { DesksService, refOf } from './desks.service.js';

/** Keeps a desk's donations in step with the other services. */
@Controller()
export class CampDonationsController {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly attendeesService: AttendeesService,
    private readonly desksService: DesksService,
    private readonly keyring: Keyring,
  ) {}

  @Handles('describeCampDonation')
  async describe({ input }: Incoming<'describeCampDonation'>): Answer<'describeCampDonation'> {
    const attendee = await this.attendeesRepository.findById(input.vid);
    if (attendee?.status !== 'donated') throw new Problem('NOT_FOUND');
    const { id, day, place, city, organization, camp } = await this.desksService.get(
      refOf(attendee.campId),
    );
    return {
      ...this.keyring.open(attendee.person),
      ...{ campId: id, date: day, place, city, organization },
      donor: attendee.uid,
      gift: found(attendee.gift),

      confirmedBy: found(attendee.confirmedBy),
      byOrganizer: !camp || organizes(camp, attendee.confirmedBy),
      atCounter: !camp,
    };
  }

  @OnEvent('donation.revoked')
  async revoked({ data: { vid } }: Event<'donation.revoked'>): Promise<void> {
    await this.attendeesRepository.markRevoked(vid);
  }

  /** Not when the account is made: only a profile has the name that tells relatives apart. */
  @OnEvent('profile.changed', 'account.email-added')
  joined({ data }: Event<'profile.changed' | 'account.email-added'>): Promise<void> {
    return this.attendeesService.linkToMember(data.uid);
  }
}
