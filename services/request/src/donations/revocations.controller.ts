import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { IssuedDonation } from '@veersetu/contracts/calls/console-requests';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found } from '@veersetu/platform/calls/problem';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { findPage } from '@veersetu/platform/mongo/models';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { RequestsRepository } from '../requests/requests.repository.js';
import { RequestsService } from '../requests/requests.service.js';
import { Donation } from './donation.schema.js';
import { DonationsService } from './donations.service.js';

/** Donations that were given a certificate, whether or not it stands. */
const ISSUED = { confirmer: { $ne: null } };

@Controller()
export class RevocationsController {
  constructor(
    @InjectModel(Donation.name) private readonly model: Model<Donation>,
    private readonly requestsRepository: RequestsRepository,
    private readonly donations: DonationsService,
    private readonly requests: RequestsService,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly audit: AuditService,
  ) {}

  @Handles('listIssuedDonations')
  list({ input }: Incoming<'listIssuedDonations'>): Answer<'listIssuedDonations'> {
    const { donor, vid } = input;
    const filter = { ...ISSUED, ...(donor && { donor }), ...(vid && { _id: vid }) };
    return findPage(this.model, { filter, sort: { day: -1 } }, input, (it) => this.viewOf(it));
  }

  @Handles('revokeDonation')
  revoke({ actor, input: { vid } }: Incoming<'revokeDonation'>): Answer<'revokeDonation'> {
    return this.transactions.run(async () => {
      const donation = found(await this.model.findOne({ _id: vid, ...ISSUED }).lean());
      if (donation.status === 'revoked') return this.viewOf(donation);

      const { subject } = donation;
      if (subject && (await this.requestsRepository.exists({ _id: subject }))) {
        await this.requests.change(subject, actor.uid, ({ pledges }) => {
          // The pledge keeps its vid, which is what stops it from being confirmed again.
          for (const pledge of pledges) if (pledge.vid === vid) pledge.status = 'released';
        });
      }
      await this.donations.revoke(donation);
      await this.audit.record(actor, 'donation.revoked', vid);
      return { ...this.viewOf(donation), revoked: true };
    });
  }

  private viewOf({ _id, donor, donorName, day, gift, place, status }: Donation): IssuedDonation {
    return {
      ...{ vid: _id, donor, date: day, gift, place },
      donorName: donorName ? this.keyring.open(donorName) : '',
      revoked: status === 'revoked',
    };
  }
}
