import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Keyring } from '@veersetu/platform/crypto/keyring';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Donation } from './donation.schema.js';
import { DonationsService } from './donations.service.js';

@Injectable()
export class DonationsMemberData extends MemberData {
  constructor(
    @InjectModel(Donation.name) private readonly model: Model<Donation>,
    private readonly donations: DonationsService,
    private readonly keyring: Keyring,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    const donations = await this.model.find({ donor: uid }, '-occasion -confirmedBy').lean();
    return {
      donations: donations.map((donation) => ({
        ...donation,
        donorName: donation.donorName && this.keyring.open(donation.donorName),
      })),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.model.deleteMany({ donor: uid, status: 'selfRecorded' });
    await this.donations.anonymize({ donor: uid });
  }

  override merge(accounts: JoinedAccounts): Promise<void> {
    return this.donations.move(accounts);
  }
}
