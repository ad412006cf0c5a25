import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import { after, SECOND } from '@veersetu/domain/time/durations';
import { Signer } from '@veersetu/platform/crypto/signer';
import { defineModel } from '@veersetu/platform/mongo/models';
import { nullable, required } from '@veersetu/platform/mongo/props';
import type { JoinedAccounts } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';

@Schema({ collection: 'whatsAppOptIns' })
class OptIn {
  /** The member's uid. */
  @Prop(required(String)) _id!: string;
  /** The fingerprint of the number for which it was given. It does not pass to a new number. */
  @Prop(required(String)) phoneMark!: string;
  /** The fingerprint of Meta's id for the person, which may come in place of their number. */
  @Prop(nullable(String)) userMark!: string | null;
  /** By the machine's clock, since it is compared with Meta's. */
  @Prop(required(Date)) givenAt!: Date;
}

export const optInModel = defineModel(OptIn, [{ phoneMark: 1 }], [{ userMark: 1 }]);

interface Member {
  uid: string;
  phone?: string | null;
}

/** Who has agreed to get WhatsApp messages from us. */
@Injectable()
export class OptInsService {
  constructor(
    @InjectModel(OptIn.name) private readonly optIns: Model<OptIn>,
    private readonly signer: Signer,
  ) {}

  async whoHasOptedIn(members: readonly Member[]): Promise<Set<string>> {
    const marks = new Map(
      members.flatMap(({ uid, phone }) => (phone ? [[uid, this.signer.fingerprint(phone)]] : [])),
    );
    if (marks.size === 0) return new Set();
    const optIns = await this.optIns.find({ _id: [...marks.keys()] }).lean();
    return new Set(
      optIns.filter(({ _id, phoneMark }) => marks.get(_id) === phoneMark).map(({ _id }) => _id),
    );
  }

  async optIn(uid: string, phone: string): Promise<void> {
    const given = {
      phoneMark: this.signer.fingerprint(phone),
      userMark: null,
      givenAt: new Date(),
    };
    await this.optIns.updateOne({ _id: uid }, given, { upsert: true });
  }

  async move({ from, into }: JoinedAccounts): Promise<void> {
    const given = await this.optIns.findById(from, '-_id').lean();
    if (given) await this.optIns.updateOne({ _id: into }, given, { upsert: true });
  }

  async optOut(uid: string): Promise<void> {
    await this.optIns.deleteOne({ _id: uid });
  }

  async forgetNumber(uid: string, phoneMark: string): Promise<void> {
    await this.optIns.deleteOne({ _id: uid, phoneMark });
  }

  async noteUserId(uid: string, userId: string): Promise<void> {
    await this.optIns.updateOne({ _id: uid }, { userMark: this.signer.fingerprint(userId) });
  }

  async uidOf(userId: string): Promise<string | undefined> {
    return (await this.optIns.findOne({ userMark: this.signer.fingerprint(userId) }).lean())?._id;
  }

  /** Answers false for a STOP that has come late, after the member opted in anew. */
  async stop(phone: string, typedAt: Date): Promise<boolean> {
    const phoneMark = this.signer.fingerprint(phone);
    // Meta's times are whole seconds.
    await this.optIns.deleteMany({ phoneMark, givenAt: { $lt: after(typedAt, SECOND) } });
    return (await this.optIns.exists({ phoneMark })) === null;
  }
}
