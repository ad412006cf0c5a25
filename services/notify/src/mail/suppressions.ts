import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { after, DAY } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { required } from '@veersetu/platform/mongo/props';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model } from 'mongoose';

/** Not for ever: a full mailbox gets emptied, and its owner may need a password link. */
const SUPPRESSED_FOR = 30 * DAY;

@Schema({ collection: 'suppressions' })
class Suppression {
  /** The address's fingerprint. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) until!: Date;
}
export const suppressionModel = defineModel(Suppression, [{ until: 1 }, EXPIRES]);

/** Addresses that bounce. Mailing them again would get all of our mail treated as spam. */
@Injectable()
export class Suppressions {
  constructor(
    @InjectModel(Suppression.name) private readonly suppressions: Model<Suppression>,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async has(email: string): Promise<boolean> {
    const _id = this.signer.fingerprint(email);
    return Boolean(await this.suppressions.exists({ _id, until: { $gt: this.clock.now() } }));
  }

  async add(email: string): Promise<void> {
    const until = after(this.clock.now(), SUPPRESSED_FOR);
    await this.suppressions.updateOne(
      { _id: this.signer.fingerprint(email) },
      { until },
      { upsert: true },
    );
  }
}
