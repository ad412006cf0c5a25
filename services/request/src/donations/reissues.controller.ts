import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { compareNames } from '@veersetu/domain/people/names';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { found, Problem } from '@veersetu/platform/calls/problem';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { Model } from 'mongoose';
import { Donation } from './donation.schema.js';

/** A certificate keeps its name when the profile changes, until someone asks for it to be made again. */
@Controller()
export class ReissuesController {
  constructor(
    @InjectModel(Donation.name) private readonly donationModel: Model<Donation>,
    private readonly serviceClient: ServiceClient,
    private readonly keyring: Keyring,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly auditService: AuditService,
  ) {}

  @Handles('reissueCertificate')
  async reissue({
    actor,
    input: { vid },
  }: Incoming<'reissueCertificate'>): Answer<'reissueCertificate'> {
    const donor = found((await this.issued(vid)).donor);
    const isOwn = donor === actor.uid;
    if (!isOwn && actor.role !== 'ADMIN') throw new Problem('FORBIDDEN');
    const name = found((await this.serviceClient.call('describeMember', { uid: donor })).name);

    return this.transactions.run(async () => {
      const { donorName, status, reissued } = await this.issued(vid);
      if (status === 'revoked') throw new Problem('DONATION_REVOKED');
      const printed = this.keyring.open(found(donorName));
      if (printed === name) return { name, reissued: false };
      if (isOwn && (reissued || compareNames(printed, name) === 'different'))
        throw new Problem('NAME_TOO_DIFFERENT');
      await this.donationModel.updateOne(
        { _id: vid },
        { donorName: this.keyring.seal(name), reissued: true },
      );
      await this.outbox.add('donation.corrected', vid, { vid, donor });
      await this.auditService.record(actor, 'donation.reissued', vid);
      return { name, reissued: true };
    });
  }

  private async issued(vid: string): Promise<Donation> {
    return found(await this.donationModel.findOne({ _id: vid, confirmer: { $ne: null } }).lean());
  }
}
