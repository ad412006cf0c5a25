import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { newId } from '@veersetu/platform/crypto/tokens';
import { Outbox } from '@veersetu/platform/events/outbox';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Partner } from './partner.schema.js';

@Injectable()
export class PartnersMemberData extends MemberData {
  constructor(
    @InjectModel(Partner.name) private readonly partnerModel: Model<Partner>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return { organizations: await this.partnerModel.find({ owner: uid }).lean() };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    for (const partnerId of await this.partnerModel.distinct('_id', { owner: uid })) {
      await this.transactions.run(() => this.abandon(partnerId));
    }
  }

  /** The organization's name stays, as certificates carry it. Nobody is left to answer for it. */
  private async abandon(partnerId: string): Promise<void> {
    await this.partnerModel.updateOne(
      { _id: partnerId },
      { owner: newId(), active: false, $inc: { version: 1 } },
    );
    await this.outbox.add('partner.changed', partnerId, { partnerId });
    await this.outbox.add('partner.abandoned', partnerId, { partnerId });
  }
}
