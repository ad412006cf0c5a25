import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { pastDayFault } from '@veersetu/domain/accounts/person';
import { giftStatedAs } from '@veersetu/domain/blood/components';
import { isGuest } from '@veersetu/domain/helplines/guests';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { badField, found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { DonorsRepository } from '../donors/donors.repository.js';
import { ConfirmationsService } from './confirmations.service.js';
import { Donation, viewOf } from './donation.schema.js';
import { DonationsService } from './donations.service.js';

@Controller()
export class DonationsController {
  constructor(
    @InjectModel(Donation.name) private readonly model: Model<Donation>,
    private readonly donations: DonationsService,
    private readonly confirmations: ConfirmationsService,
    private readonly donors: DonorsRepository,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  @Handles('confirmDonation')
  confirm(incoming: Incoming<'confirmDonation'>): Answer<'confirmDonation'> {
    return this.confirmations.confirm(incoming);
  }

  @Handles('answerDidYouDonate')
  async answer(incoming: Incoming<'answerDidYouDonate'>): Answer<'answerDidYouDonate'> {
    await this.confirmations.answer(incoming);
    return {};
  }

  @Handles('listMyDonations')
  list({ actor, input }: Incoming<'listMyDonations'>): Answer<'listMyDonations'> {
    return findPage(this.model, { filter: { donor: actor.uid }, sort: { day: -1 } }, input, viewOf);
  }

  @Handles('recordDonation')
  async record({ actor, input }: Incoming<'recordDonation'>): Answer<'recordDonation'> {
    const fault = pastDayFault(input.date, this.clock.today());
    if (fault) throw badField('date', fault);
    await this.donors.refresh(actor.uid);
    const { birthDay } = await this.donors.get(actor.uid);
    if (birthDay && input.date < birthDay) throw badField('date', 'beforeBirth');
    const gift = giftStatedAs(input.bloodType);
    return viewOf(await this.donations.recordOwn(actor.uid, input.date, gift));
  }

  @Handles('removeDonation')
  async remove({ actor, input }: Incoming<'removeDonation'>): Answer<'removeDonation'> {
    await this.donations.removeSelfRecorded(input.id, actor.uid);
    return {};
  }

  @Handles('describeDonation')
  async describe({ input: { vid } }: Incoming<'describeDonation'>): Answer<'describeDonation'> {
    const donation = found(await this.model.findOne({ _id: vid, confirmer: { $ne: null } }).lean());
    const { donor, status } = donation;
    return {
      ...donation,
      vid,
      ...(donor && isGuest(donor) ? { donor: null, guest: donor } : { guest: null }),
      date: donation.day,
      donorName: this.keyring.open(found(donation.donorName)),
      place: found(donation.place),
      city: found(donation.city),
      confirmer: found(donation.confirmer),
      revoked: status === 'revoked',
      donorTotal: donor
        ? await this.donations.countConfirmed(donor)
        : Number(status === 'confirmed'),
    };
  }
}
