import { Controller } from '@nestjs/common';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found, notFoundAsNull, Problem } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { CampsService } from '../camps/camps.service.js';
import { AttendeesService } from '../attendees/attendees.service.js';

/** Keeps a camp's donations in step with the other services. */
@Controller()
export class CampDonationsController {
  constructor(
    private readonly attendeesRepository: AttendeesRepository,
    private readonly attendeesService: AttendeesService,
    private readonly campsService: CampsService,
    private readonly keyring: Keyring,
    private readonly serviceClient: ServiceClient,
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
      byOrganizer: attendee.confirmedBy === camp.organizer,
    };
  }

  @OnEvent('donation.revoked')
  async revoked({ data: { vid } }: Event<'donation.revoked'>): Promise<void> {
    await this.attendeesRepository.markRevoked(vid);
  }

  @OnEvent('account.created')
  async joined({ data: { uid } }: Event<'account.created'>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (account?.email) await this.attendeesService.linkToMember(uid, account.email);
  }
}
