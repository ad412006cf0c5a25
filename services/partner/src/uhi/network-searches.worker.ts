import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { NETWORK_SEARCH } from '@veersetu/domain/stock/stock';
import { after, SECOND } from '@veersetu/domain/time/durations';
import { Log } from '@veersetu/platform/logs/log';
import { Clock } from '@veersetu/platform/time/clock';
import { type Due, dueIds, DueWork, SWEEP_BATCH } from '@veersetu/platform/work/due-work';
import type { Model, QueryFilter } from 'mongoose';
import { CATEGORIES, groupDescriptor } from './codes.js';
import { NetworkSearch } from './network-search.schema.js';
import { UhiAdapter } from './uhi.adapter.js';

export const SEARCHES_QUEUE = 'uhi-searches';

/** A search that could not leave in time is dropped: whoever still looks starts another. */
const sendable = (now: Date): QueryFilter<NetworkSearch> => ({
  state: 'unsent',
  startedAt: { $gt: after(now, -NETWORK_SEARCH.answersWithin) },
});

@Injectable()
export class NetworkSearchesWorker extends DueWork {
  readonly queue = SEARCHES_QUEUE;
  /** Anyone can cause a search, and each goes out in the operator's name. */
  override readonly rate = { max: 5, duration: SECOND };

  constructor(
    @InjectModel(NetworkSearch.name) private readonly searchModel: Model<NetworkSearch>,
    private readonly uhiAdapter: UhiAdapter,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    super();
  }

  async findDue(now: Date): Promise<Due[]> {
    if (!this.uhiAdapter.isJoined) return [];
    return dueIds(await this.searchModel.find(sendable(now), '_id').limit(SWEEP_BATCH).lean());
  }

  async run(_id: string): Promise<void> {
    const search = await this.searchModel
      .findOneAndUpdate({ _id, ...sendable(this.clock.now()) }, { state: 'sent' })
      .lean();
    if (!search) return;
    const { product, origin, transactionIds, startedAt } = search;
    const group = groupDescriptor(product);
    const outcomes = await Promise.allSettled(
      CATEGORIES[product.component].map((category, index) =>
        this.uhiAdapter.search({
          transactionId: transactionIds[index] ?? '',
          origin,
          group,
          category,
        }),
      ),
    );
    const [failure, ...others] = outcomes.filter((outcome) => outcome.status === 'rejected');
    if (!failure) return;
    this.log.warn({ err: failure.reason as unknown }, 'UHI did not take a search for stock');
    if (others.length + 1 < outcomes.length) return;
    await this.searchModel.updateOne({ _id, startedAt, state: 'sent' }, { state: 'failed' });
  }
}
