import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { Handles, type Answer, type Incoming } from '@veersetu/platform/calls/handles';
import { ServiceClient } from '@veersetu/platform/calls/service-client';
import { findPage } from '@veersetu/platform/mongo/models';
import type { Model } from 'mongoose';
import { HoldsService } from './holds.service.js';
import { Review, viewOf } from './review.schema.js';

const WAITING = {
  $or: [{ heldAt: { $ne: null } }, { reports: { $elemMatch: { verdict: null } } }],
};

@Controller()
export class ReviewsController {
  constructor(
    @InjectModel(Review.name) private readonly reviews: Model<Review>,
    private readonly holds: HoldsService,
    private readonly serviceClient: ServiceClient,
  ) {}

  @Handles('listReviews')
  async list({ input }: Incoming<'listReviews'>): Answer<'listReviews'> {
    const query = { filter: WAITING, sort: { heldAt: -1, 'reports.at': -1 } } as const;
    const { items, total } = await findPage(this.reviews, query, input, (review) => review);
    const uids = items.map(({ _id }) => _id);
    const accounts = await this.serviceClient.call('searchAccounts', { uids, limit: input.limit });
    return {
      total,
      items: items.map(({ _id: uid, heldAt, reports }) => ({
        uid,
        userName: accounts.items.find((account) => account.uid === uid)?.userName ?? null,
        heldAt: heldAt?.toISOString() ?? null,
        reports: reports.map((report) => ({ ...report, ...viewOf(report) })),
      })),
    };
  }

  @Handles('listHeldMembers')
  async listHeld(): Answer<'listHeldMembers'> {
    return { uids: await this.reviews.distinct('_id', { heldAt: { $ne: null } }) };
  }

  @Handles('decideReview')
  async decide(incoming: Incoming<'decideReview'>): Answer<'decideReview'> {
    await this.holds.decide(incoming);
    return {};
  }
}
