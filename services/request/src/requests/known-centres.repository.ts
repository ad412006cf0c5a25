import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { CentreDetailsView } from '@veersetu/contracts/calls/centres';
import type { Model } from 'mongoose';
import { KnownCentre } from './known-centre.schema.js';

@Injectable()
export class KnownCentresRepository {
  constructor(@InjectModel(KnownCentre.name) private readonly model: Model<KnownCentre>) {}

  async detailsOf(centreId: string | null): Promise<CentreDetailsView | null> {
    return centreId ? ((await this.model.findById(centreId).lean())?.details ?? null) : null;
  }

  /** It always writes, so of two transactions that call it for one centre, one waits. */
  async store(centreId: string, details: CentreDetailsView | null): Promise<void> {
    await this.model.updateOne(
      { _id: centreId },
      { details, $inc: { revision: 1 } },
      { upsert: true },
    );
  }
}
