import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Event } from '@veersetu/contracts/events';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { found, notFoundAsNull } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { OnEvent } from '@veersetu/platform/events/on-event';
import type { Model } from 'mongoose';
import { Camps } from '../camps/camps.js';
import { Attendee } from './attendee.schema.js';
import { Attendees } from './attendees.js';

/** Keeps a camp's donations in step with the other services. */
@Controller()
export class CampDonationsController {
  constructor(
    @InjectModel(Attendee.name) private readonly model: Model<Attendee>,
    private readonly attendees: Attendees,
    private readonly camps: Camps,
    private readonly keyring: Keyring,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('describeCampDonation')
  async describe({ input }: Incoming<'describeCampDonation'>): Answer<'describeCampDonation'> {
    const attendee = found(await this.model.findOne({ _id: input.vid, status: 'donated' }).lean());
    const camp = await this.camps.get(attendee.campId);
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
    await this.model.updateOne({ _id: vid }, { status: 'revoked' });
  }

  @OnEvent('account.created')
  async joined({ data: { uid } }: Event<'account.created'>): Promise<void> {
    const account = await this.serviceClient.call('getAccount', { uid }).catch(notFoundAsNull);
    if (account) await this.attendees.welcome(uid, account.email);
  }
}
