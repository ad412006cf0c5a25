import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { AttendeesService } from '../attendees/attendees.service.js';
import { organizes } from '../camps/camp.policy.js';
import { CampsService } from '../camps/camps.service.js';

/** Keeps a camp's donations in step with the other services. */
@Controller()
export class CampDonationsController {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly attendeesService: AttendeesService,
    private readonly campsService: CampsService,
    private readonly keyring: Keyring,
  ) {}

  @Handles('describeCampDonation')
  async describe({ input }: Incoming<'describeCampDonation'>): Answer<'describeCampDonation'> {
    const attendee = await this.attendeesRepository.findById(input.vid);
    if (attendee?.status !== 'donated') throw new Problem('NOT_FOUND');
    const camp = await this.campsService.get(attendee.campId);
    return {
      ...this.keyring.open(attendee.person),
      campId: camp._id,
      donor: attendee.uid,
      gift: found(attendee.gift),
      date: camp.day,
      place: camp.address,
      city: camp.city,
      organization: camp.partnerId && camp.host,
      confirmedBy: found(attendee.confirmedBy),
      byOrganizer: organizes(camp, attendee.confirmedBy),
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
