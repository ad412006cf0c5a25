import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import {
  habitOf,
  historyOf,
  LAPSED,
  RESCORE_EVERY,
  type StatedHistory,
} from '@veersetu/domain/matching/history';
import { keennessOf, type TrackRecord } from '@veersetu/domain/matching/keenness';
import { after } from '@veersetu/domain/time/durations';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';
import { Donor } from './donor.schema.js';

const COUNTS = ['yeses', 'expected', 'came', 'stayedAway'] as const;
export type Counts = Partial<Pick<TrackRecord, (typeof COUNTS)[number]>>;

/** A habit this weak can hardly fade further, and is not followed. */
const FADED = LAPSED + 0.01;

/** Keeps each donor's keenness, by which the index is sorted, in step with all that it follows from. */
@Injectable()
export class DonorScoresService {
  constructor(
    @InjectModel(Donor.name) private readonly donors: Model<Donor>,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Adds to donors' track records, by their uids. Call this in a transaction. */
  async add(more: ReadonlyMap<string, Counts>): Promise<void> {
    if (more.size === 0) return;
    const donors = await this.donors.find({ _id: [...more.keys()] }, [...COUNTS, 'habit']).lean();
    await this.donors.bulkWrite(
      donors.map((donor) => {
        const changed: Counts = {};
        for (const count of COUNTS) {
          const added = more.get(donor._id)?.[count];
          if (added) changed[count] = Math.max(0, (donor[count] ?? 0) + added);
        }
        const update = { ...changed, keenness: keennessOf({ ...donor, ...changed }) };
        return { updateOne: { filter: { _id: donor._id }, update } };
      }),
    );
  }

  /** The donor's own word replaces whatever was said before. */
  state(uid: string, stated: StatedHistory): Promise<void> {
    return this.transactions.run(async () => {
      const statedHistory = { ...stated, on: this.clock.today() };
      await this.donors.updateOne({ _id: uid }, { statedHistory }, { upsert: true });
      await this.readHistory(uid);
    });
  }

  /** What a list says of someone stands only until they, or another list, have said anything. */
  async adopt(
    uid: string,
    listed: { donationCount?: number; firstDonation?: string },
  ): Promise<void> {
    const { donationCount: count, firstDonation: first } = listed;
    if (!count && !first) return;
    if (await this.donors.exists({ _id: uid, statedHistory: { $ne: null } })) return;
    await this.state(uid, { count: count ?? null, first: first ?? null });
  }

  /** Works the habit out from the donations as they stand today. */
  readHistory(uid: string): Promise<void> {
    return this.transactions.run(async () => {
      const donor = await this.donors.findById(uid).lean();
      if (!donor) return;
      const history = historyOf(donor.history, donor.statedHistory ?? {}, this.clock.today());
      const habit = habitOf(history);
      const rescoreAt = history && habit > FADED ? after(this.clock.now(), RESCORE_EVERY) : null;
      await this.donors.updateOne(
        { _id: uid },
        { habit, keenness: keennessOf({ ...donor, habit }), rescoreAt },
      );
    });
  }
}
