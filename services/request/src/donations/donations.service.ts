import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Gift } from '@veersetu/domain/blood/components';
import { restEnds, usualGift } from '@veersetu/domain/eligibility/rests';
import { startOf, type Day } from '@veersetu/domain/time/days';
import { found } from '@veersetu/platform/calls/problem';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, QueryFilter } from 'mongoose';
import { DonorScoresService } from '../donors/donor-scores.service.js';
import { DonorsRepository } from '../donors/donors.repository.js';
import { DonorChangesService } from '../requests/donor-changes.service.js';
import { Donation } from './donation.schema.js';

type Report = Pick<Donation, 'occasion' | 'status' | 'donor' | 'day' | 'gift'> & Partial<Donation>;

/** The record of what was given. A donor's rests are always worked out afresh from it. */
@Injectable()
export class DonationsService {
  constructor(
    @InjectModel(Donation.name) private readonly donations: Model<Donation>,
    private readonly donors: DonorsRepository,
    private readonly donorScores: DonorScoresService,
    private readonly donorChanges: DonorChangesService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  of(occasion: string): Promise<Donation | null> {
    return this.donations.findOne({ occasion }).lean();
  }

  async hasGivenOn(donor: string, day: Day): Promise<boolean> {
    return (await this.donations.exists({ donor, day, status: { $ne: 'revoked' } })) !== null;
  }

  async firstSelfRecordedDay(donor: string, since: Day): Promise<Day | undefined> {
    const recorded = { donor, status: 'selfRecorded', day: { $gte: since } } as const;
    return (await this.donations.findOne(recorded).sort({ day: 1 }).lean())?.day;
  }

  countConfirmed(uid: string): Promise<number> {
    return this.donations.countDocuments({ donor: uid, status: 'confirmed' });
  }

  /**
   * Stores a donation, or a better report of one that is there already. Nobody gives twice in a day,
   * so it replaces what the donor recorded for that day.
   */
  record({ _id = newId(), ...report }: Report): Promise<Donation> {
    return this.transactions.run(async () => {
      const stored = await this.donations.findOne({ occasion: report.occasion });
      if (stored?.status === 'revoked') return stored.toObject();
      const wasConfirmed = stored?.status === 'confirmed';
      const donation = await (stored ?? new this.donations({ _id })).set(report).save();
      const { _id: vid, donor } = donation;
      if (donation.status === 'confirmed' && !wasConfirmed) {
        await this.outbox.add('donation.confirmed', vid, { vid, donor });
      }
      if (donor && donation.status !== 'selfRecorded') {
        await this.donations.deleteMany({ donor, day: donation.day, status: 'selfRecorded' });
      }
      if (donor) await this.recountRests(donor);
      return donation.toObject();
    });
  }

  /** A donation on the member's own word. It starts their rest and yields no certificate. */
  async recordOwn(donor: string, day: Day, gift: Gift): Promise<Donation> {
    const known = await this.donations
      .findOne({ donor, day, status: { $in: ['confirmed', 'claimed'] } })
      .lean();
    if (known) return known;
    const occasion = [donor, day, gift].join(' ');
    return this.record({ occasion, status: 'selfRecorded', donor, day, gift });
  }

  /** Final: no later report of the same occasion brings the donation back. */
  revoke({ _id: vid, donor }: Donation): Promise<void> {
    return this.transactions.run(async () => {
      await this.donations.updateOne({ _id: vid }, { status: 'revoked' });
      await this.outbox.add('donation.revoked', vid, { vid, donor });
      if (donor) await this.recountRests(donor);
    });
  }

  removeSelfRecorded(id: string, uid: string): Promise<void> {
    return this.transactions.run(async () => {
      found(await this.donations.findOneAndDelete({ _id: id, donor: uid, status: 'selfRecorded' }));
      await this.recountRests(uid);
    });
  }

  /** One person keeps one rest, which follows from what both of their accounts gave. */
  move({ from, into }: JoinedAccounts): Promise<void> {
    return this.transactions.run(async () => {
      const known = await this.donations.distinct('day', {
        donor: into,
        status: { $ne: 'revoked' },
      });
      await this.donations.deleteMany({ donor: from, status: 'selfRecorded', day: { $in: known } });
      const better = await this.donations.distinct('day', {
        donor: from,
        status: { $ne: 'revoked' },
      });
      await this.donations.deleteMany({
        donor: into,
        status: 'selfRecorded',
        day: { $in: better },
      });
      const { modifiedCount } = await this.donations.updateMany({ donor: from }, { donor: into });
      if (modifiedCount > 0) await this.recountRests(into);
    });
  }

  /** The donations stay in the counts, under no name. */
  anonymize(filter: QueryFilter<Donation>): Promise<void> {
    return this.transactions.run(async () => {
      for (const vid of await this.donations.distinct('_id', filter)) {
        await this.donations.updateOne({ _id: vid }, { donor: null, donorName: null });
        await this.outbox.add('donation.anonymized', vid, { vid });
      }
    });
  }

  private async recountRests(uid: string): Promise<void> {
    const standing = await this.donations.find({ donor: uid, status: { $ne: 'revoked' } }).lean();
    const history = standing.map(({ day, gift }) => ({ day, gift }));
    const { sex } = await this.donors.update(uid, { history });
    // With the sex unknown, the shortest rest is checked first, and then put off if need be.
    const rested = restEnds(history, usualGift(history), sex ?? 'Male');
    const restEndsAt = rested && rested > this.clock.today() ? startOf(rested) : null;
    await this.donors.update(uid, { restEndsAt });
    await this.donorScores.readHistory(uid);
    await this.donorChanges.follow(uid);
  }
}
