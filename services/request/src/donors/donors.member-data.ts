import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  MemberData,
  type DataSubject,
  type JoinedAccounts,
} from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { DonorScoresService } from './donor-scores.service.js';
import { Donor } from './donor.schema.js';
import { GuestsRepository } from './guests.repository.js';

@Injectable()
export class DonorsMemberData extends MemberData {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly guests: GuestsRepository,
    private readonly donorScores: DonorScoresService,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { donor: await this.donors.findById(uid).lean() };
  }

  /** An empty record stays, with a version that no late `profile.changed` can beat. */
  async erase({ uid }: DataSubject): Promise<void> {
    const empty = { version: Number.MAX_SAFE_INTEGER, alertsOn: false };
    // eslint-disable-next-line no-restricted-syntax -- an erasure must take unknown fields too
    await this.donors.replaceOne({ _id: uid }, empty, { upsert: true });
    await this.guests.forget(uid);
  }

  override async merge({ from, into }: JoinedAccounts): Promise<void> {
    const other = await this.donors.findById(from).lean();
    if (!other) return;
    const { deferrals, quietUntil, askedUntil } = other;
    await this.donors.updateOne(
      { _id: into },
      { $addToSet: { deferrals: { $each: deferrals } }, $max: { quietUntil, askedUntil } },
      { upsert: true },
    );
    const { count, first } = other.statedHistory ?? {};
    await this.donorScores.adopt(into, {
      donationCount: count ?? undefined,
      firstDonation: first ?? undefined,
    });
  }
}
