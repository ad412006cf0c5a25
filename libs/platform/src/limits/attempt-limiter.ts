import { Injectable, Module } from '@nestjs/common';
import { InjectModel, MongooseModule, Prop, Schema } from '@nestjs/mongoose';
import { after, elapsed } from '@veersetu/domain/time/durations';
import type { Model } from 'mongoose';
import { Problem } from '../calls/problem.js';
import { Signer } from '../crypto/signer.js';
import { defineModel, EXPIRES } from '../mongo/models.js';
import { required } from '../mongo/props.js';
import { Clock } from '../time/clock.js';
import type { Limit } from './limit.js';

/** A limit, and what it counts: `[limit, 'totp', uid]`. */
export type Tally = readonly [limit: Limit, ...subject: string[]];

@Schema({ collection: 'tries' })
class Count {
  /** A keyed hash of the tally, since its subject may be an address. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Number)) tries!: number;
  @Prop(required(Date)) until!: Date;
}

/**
 * Counts what guards an account or an inbox. The counts are in MongoDB, so they hold while Redis is
 * away or emptied. Use it outside transactions, whose rollback would undo the count.
 */
@Injectable()
export class AttemptLimiter {
  constructor(
    @InjectModel(Count.name) private readonly counts: Model<Count>,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  /** Counts a try on every tally, or on none and throws TOO_FAST. List the narrowest first. */
  async spend(...tallies: Tally[]): Promise<void> {
    const freeAt = (await this.fullUntil(tallies)) ?? (await this.countAll(tallies));
    if (freeAt) throw new Problem('TOO_FAST', { retryAfterMs: elapsed(this.clock.now(), freeAt) });
  }

  /** Like `spend`, for a limit that the caller must not learn of. */
  async allows(tally: Tally): Promise<boolean> {
    return !(await this.countAll([tally]));
  }

  /** A try is counted before it is judged, so that tries sent together cannot outrun the count. */
  async refund(...tallies: Tally[]): Promise<void> {
    const counted = { _id: tallies.map((it) => this.idOf(it)), tries: { $gt: 0 } };
    await this.counts.updateMany(counted, { $inc: { tries: -1 } });
  }

  async forget(...tallies: Tally[]): Promise<void> {
    await this.counts.deleteMany({ _id: tallies.map((it) => this.idOf(it)) });
  }

  /** Limits wrong answers in a row. */
  async attempt(tally: Tally, isRight: () => Promise<boolean>): Promise<boolean> {
    await this.spend(tally);
    if (!(await isRight())) return false;
    await this.forget(tally);
    return true;
  }

  /** Whoever keeps knocking costs one read, and is told the longest of their waits. */
  private async fullUntil(tallies: Tally[]): Promise<Date | undefined> {
    const full = tallies.map((it) => ({ _id: this.idOf(it), tries: { $gte: it[0].max } }));
    const filter = { $or: full, until: { $gt: this.clock.now() } };
    return (await this.counts.findOne(filter).sort({ until: -1 }).lean())?.until;
  }

  /** Answers when to come back, if one of them turns out to be full. */
  private async countAll(tallies: Tally[]): Promise<Date | undefined> {
    for (const [index, tally] of tallies.entries()) {
      const { tries, until } = await this.count(tally);
      if (tries <= tally[0].max) continue;
      await this.refund(...tallies.slice(0, index + 1));
      return until;
    }
    return undefined;
  }

  private count(tally: Tally): Promise<Count> {
    const now = this.clock.now();
    // A refunded try begins no period, or Retry-After would tell when a member last signed in.
    const isRunning = { $and: [{ $gt: ['$until', now] }, { $gt: ['$tries', 0] }] };
    const counted = {
      tries: { $cond: [isRunning, { $add: ['$tries', 1] }, 1] },
      until: { $cond: [isRunning, '$until', after(now, tally[0].period)] },
    };
    const options = { upsert: true, updatePipeline: true, returnDocument: 'after' } as const;
    return this.counts
      .findByIdAndUpdate(this.idOf(tally), [{ $set: counted }], options)
      .orFail()
      .lean();
  }

  private idOf([{ period }, ...subject]: Tally): string {
    return this.signer.fingerprint(JSON.stringify([period, ...subject]));
  }
}

@Module({
  imports: [MongooseModule.forFeature([defineModel(Count, [{ until: 1 }, EXPIRES])])],
  providers: [AttemptLimiter],
  exports: [AttemptLimiter],
})
export class AttemptLimiterModule {}
