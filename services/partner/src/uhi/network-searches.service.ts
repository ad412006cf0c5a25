import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { NetworkState } from '@veersetu/contracts/calls/stock';
import type { Place } from '@veersetu/domain/places/directory';
import { NETWORK_SEARCH, type Product, productKey } from '@veersetu/domain/stock/stock';
import { after, elapsed } from '@veersetu/domain/time/durations';
import { hashOf } from '@veersetu/platform/crypto/tokens';
import { isDuplicate } from '@veersetu/platform/mongo/errors';
import { Clock } from '@veersetu/platform/time/clock';
import { JobQueues } from '@veersetu/platform/work/job-queues';
import type { Model } from 'mongoose';
import { type Catalogue, type Shelf, shelvesIn } from './catalogue.js';
import { CATEGORIES } from './codes.js';
import { NetworkAnswer, NetworkSearch } from './network-search.schema.js';
import { SEARCHES_QUEUE } from './network-searches.worker.js';
import { UhiAdapter } from './uhi.adapter.js';

export interface NetworkStock {
  state: NetworkState;
  /** Those in stock: one for each centre and preparation. */
  answers: NetworkAnswer[];
}

/** A provider's id is only its place in one catalogue. */
export const centreKeyOf = ({ name, point, address }: Shelf): string =>
  JSON.stringify([name, point, address]);

function stateOf({ state, startedAt }: NetworkSearch, now: Date): NetworkState {
  if (state === 'failed') return 'silent';
  if (elapsed(startedAt, now) < NETWORK_SEARCH.answersWithin) return 'searching';
  return state === 'answered' ? 'answered' : 'silent';
}

@Injectable()
export class NetworkSearchesService {
  constructor(
    @InjectModel(NetworkSearch.name) private readonly searchModel: Model<NetworkSearch>,
    @InjectModel(NetworkAnswer.name) private readonly answerModel: Model<NetworkAnswer>,
    private readonly uhiAdapter: UhiAdapter,
    private readonly jobQueues: JobQueues,
    private readonly clock: Clock,
  ) {}

  /** Starts a search unless a recent one covers it, and answers with what has arrived. It never waits. */
  async lookUp(place: Place, product: Product): Promise<NetworkStock> {
    if (!this.uhiAdapter.isJoined) return { state: 'off', answers: [] };
    const now = this.clock.now();
    const searchId = `${place.pincode} ${productKey(product)}`;
    const search =
      (await this.searchModel.findOne({ _id: searchId, coversUntil: { $gt: now } }).lean()) ??
      (await this.start(searchId, place, product, now));
    const answers = await this.answerModel
      .find({ searchId, 'shelf.inStock': true, staleAt: { $gt: now } })
      .lean();
    return { state: stateOf(search, now), answers };
  }

  /** Answers whether the catalogue belongs to a search that still stands. */
  async receive(transactionId: string, catalogue: Catalogue): Promise<boolean> {
    const ours = { transactionIds: transactionId, staleAt: { $gt: this.clock.now() } };
    const search = await this.searchModel.findOne(ours).lean();
    if (!search) return false;
    const { _id: searchId, product, startedAt, staleAt } = search;
    const shared = { searchId, sourceName: catalogue.descriptor.name || null, staleAt };
    const writes = shelvesIn(catalogue, product).map((shelf) => ({
      updateOne: {
        filter: { _id: hashOf(`${searchId} ${centreKeyOf(shelf)} ${shelf.categoryCode}`) },
        update: { $set: { ...shared, shelf, askedAt: startedAt } },
        upsert: true,
      },
    }));
    if (writes.length > 0) await this.answerModel.bulkWrite(writes, { ordered: false });
    const coversUntil = after(startedAt, NETWORK_SEARCH.covers);
    await this.searchModel.updateOne(ours, { state: 'answered', coversUntil });
    return true;
  }

  private async start(
    _id: string,
    { lat, lon }: Place,
    product: Product,
    now: Date,
  ): Promise<NetworkSearch> {
    const search: NetworkSearch = {
      ...{ _id, product, origin: { lat, lon }, state: 'unsent' },
      transactionIds: CATEGORIES[product.component].map(() => randomUUID()),
      startedAt: now,
      coversUntil: after(now, NETWORK_SEARCH.retriedAfter),
      staleAt: after(now, NETWORK_SEARCH.shownFor),
    };
    try {
      await this.searchModel.updateOne({ _id, coversUntil: { $lte: now } }, search, {
        upsert: true,
      });
      this.jobQueues.nudge(SEARCHES_QUEUE, { id: _id });
    } catch (error) {
      // Another look-up has just started it.
      if (!isDuplicate(error)) throw error;
    }
    return search;
  }
}
