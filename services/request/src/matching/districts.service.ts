import { Injectable } from '@nestjs/common';
import { DISTRICT_KM, FRESH, type District } from '@veersetu/domain/matching/scarcity';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { sumOf } from '@veersetu/domain/requests/figures';
import { after, elapsed, HOUR } from '@veersetu/domain/time/durations';
import { DonorsRepository } from '../donors/donors.repository.js';
import { BloodRequest } from '../requests/request.schema.js';
import { RequestsRepository } from '../requests/requests.repository.js';

/** Counting a city's donors reads them all from the index, and the count changes slowly. */
const RECOUNT_EVERY = 1 * HOUR;

/** Measures how hard the requests around a hospital are pressing on its donors. */
@Injectable()
export class DistrictsService {
  private readonly counts = new Map<string, { donors: number; staleAt: Date }>();

  constructor(
    private readonly requestsRepository: RequestsRepository,
    private readonly donors: DonorsRepository,
    private readonly places: PlaceDirectory,
  ) {}

  async around({ _id, anchor }: BloodRequest, now: Date): Promise<District> {
    const pincodes = this.places.within(anchor, DISTRICT_KM).map(({ pincode }) => pincode);
    const rivals = await this.requestsRepository.rivalsOf(_id, pincodes);
    const fresh = rivals.filter(({ createdAt }) => elapsed(createdAt, now) < FRESH);

    let count = this.counts.get(anchor);
    if (!count || count.staleAt <= now) {
      const donors = await this.donors.countAt(pincodes);
      this.counts.set(anchor, (count = { donors, staleAt: after(now, RECOUNT_EVERY) }));
    }
    return {
      donors: count.donors,
      rivalUnits: sumOf(rivals, ({ units }) => units),
      freshUnits: sumOf(fresh, ({ units }) => units),
    };
  }
}
