import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { after, DAY } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { defineModel, EXPIRES } from '@veersetu/platform/mongo/models';
import { list, required } from '@veersetu/platform/mongo/props';
import { Clock } from '@veersetu/platform/time/clock';
import { gathered } from '@veersetu/platform/work/gathered';
import type { Model } from 'mongoose';

/** Not for ever: a full mailbox gets emptied, and its owner may need a password link. */
const SUPPRESSED_FOR = 30 * DAY;

const FOR_GOOD = new Date('9999-12-31');

@Schema({ collection: 'suppressions' })
class Suppression {
  /** The address's fingerprint. */
  @Prop(required(String)) _id!: string;
  @Prop(required(Date)) until!: Date;
  /** The mails that it stopped. They hold no address, so this is how a retry finds it. */
  @Prop(list(String)) mails!: string[];
}
export const suppressionModel = defineModel(Suppression, [{ until: 1 }, EXPIRES], [{ mails: 1 }]);

/** Addresses that bounce. Mailing them again would get all of our mail treated as spam. */
@Injectable()
export class SuppressionsService {
  private readonly isInForce = gathered(async (fingerprints: readonly string[]) => {
    const inForce = { _id: [...fingerprints], until: { $gt: this.clock.now() } };
    const found = new Set(await this.suppressions.distinct('_id', inForce));
    return fingerprints.map((fingerprint) => found.has(fingerprint));
  });

  constructor(
    @InjectModel(Suppression.name) private readonly suppressions: Model<Suppression>,
    private readonly signer: Signer,
    private readonly clock: Clock,
  ) {}

  async stops(email: string, mailId: string): Promise<boolean> {
    const _id = this.signer.fingerprint(email);
    if (!(await this.isInForce(_id))) return false;
    await this.suppressions.updateOne({ _id }, { $addToSet: { mails: mailId } });
    return true;
  }

  /** For someone who is no member, and has reported a mail of ours as spam. */
  async stopInvitations(email: string): Promise<void> {
    const _id = this.signer.fingerprint(`complaint ${email}`);
    await this.suppressions.updateOne({ _id }, { until: FOR_GOOD }, { upsert: true });
  }

  stopsInvitations(email: string): Promise<boolean> {
    return this.isInForce(this.signer.fingerprint(`complaint ${email}`));
  }

  async liftFor(mailId: string): Promise<void> {
    await this.suppressions.deleteMany({ mails: mailId });
  }

  async forget(fingerprint: string): Promise<void> {
    await this.suppressions.deleteOne({ _id: fingerprint });
  }

  async add(email: string, mailId: string): Promise<void> {
    const until = after(this.clock.now(), SUPPRESSED_FOR);
    await this.suppressions.updateOne(
      { _id: this.signer.fingerprint(email) },
      { until, $addToSet: { mails: mailId } },
      { upsert: true },
    );
  }
}
