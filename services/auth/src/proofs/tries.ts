import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { PROOF_TRIES } from '@veersetu/domain/privacy/limits';
import { after, elapsed } from '@veersetu/domain/time/durations';
import { Problem } from '@veersetu/platform/calls/problem';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';

@Schema({ collection: 'tries' })
class Count {
  /** What is being proved, and whose it is. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Number)) tries!: number;
  @Prop(required(Date)) until!: Date;
}

export const triesModel = defineModel(Count, [{ until: 1 }, EXPIRES]);

/** Limits guessing. Only someone with a session or the password can use a member's tries up. */
@Injectable()
export class Tries {
  constructor(
    @InjectModel(Count.name) private readonly counts: Model<Count>,
    private readonly clock: Clock,
  ) {}

  /** The try is counted first, so that guesses sent together cannot outrun the count. */
  async attempt(
    at: 'password' | 'totp',
    uid: string,
    isRight: () => Promise<boolean>,
  ): Promise<boolean> {
    const [_id, now] = [`${at} ${uid}`, this.clock.now()];
    await this.counts.deleteOne({ _id, until: { $lte: now } });
    const counted = { $inc: { tries: 1 }, $setOnInsert: { until: after(now, PROOF_TRIES.period) } };
    const { tries, until } = await this.counts
      .findByIdAndUpdate(_id, counted, { upsert: true, returnDocument: 'after' })
      .orFail();
    if (tries > PROOF_TRIES.max)
      throw new Problem('TOO_FAST', { retryAfterMs: elapsed(now, until) });
    if (!(await isRight())) return false;
    await this.counts.deleteOne({ _id });
    return true;
  }
}
