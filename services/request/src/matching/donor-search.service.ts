import { Injectable } from '@nestjs/common';
import type { BandQuery } from '@veersetu/domain/matching/choose-wave';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, bandOf } from '@veersetu/domain/matching/prior';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { AlertsService } from '../alerts/alerts.service.js';
import { mayAlert, recentAlerts, type Appeal } from '../alerts/appeal.js';
import { isReady, type ReadyDonor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';

export type Found = Candidate & { uid: string };
type Source = (query: BandQuery) => Promise<Found[]>;

const foundOf = ({ _id: uid, bloodGroup, keenness }: ReadyDonor, km: number): Found => ({
  uid,
  bloodGroup,
  keenness,
  km,
});

/** MongoDB merges at most this many index ranges in sort order. Beyond it, it reads them all. */
const MERGED_RANGES = 200;

interface Ring {
  appeal: Appeal;
  asked: ReadonlySet<string>;
  /** Its pincodes, each with its distance. */
  kms: ReadonlyMap<string, number>;
  now: Date;
}

@Injectable()
export class DonorSearchService {
  constructor(
    private readonly donors: DonorsRepository,
    private readonly alerts: AlertsService,
    private readonly places: PlaceDirectory,
  ) {}

  /** The donors who may be alerted about an appeal, to be drawn band by band, the keenest first. */
  async sourceFor(appeal: Appeal, now: Date): Promise<Source> {
    const asked = new Set(await this.alerts.askedAbout(appeal.subject));
    if (appeal.bombay) return this.bombaySource(appeal, asked, now);
    const bands = Map.groupBy(this.places.within(appeal.anchor, appeal.radiusKm), ({ km }) =>
      bandOf(km),
    );
    const ringSize = Math.floor(MERGED_RANGES / appeal.groups.length);

    return async (query) => {
      const pincodes = bands.get(query.band) ?? [];
      let found: Found[] = [];
      for (let start = 0; start < pincodes.length; start += ringSize) {
        const kms = new Map(
          pincodes.slice(start, start + ringSize).map((it) => [it.pincode, it.km]),
        );
        const keenerThan = found[query.limit - 1]?.keenness ?? query.keenerThan;
        found = [
          ...found,
          ...(await this.keenestIn({ appeal, asked, kms, now }, { ...query, keenerThan })),
        ]
          .sort((one, other) => other.keenness - one.keenness)
          .slice(0, query.limit);
      }
      return found;
    };
  }

  /** Up to `wanted` donors from the nearest bands, for what can wait: nobody's last alert is used. */
  async find(appeal: Appeal, wanted: number, now: Date): Promise<Found[]> {
    const source = await this.sourceFor(appeal, now);
    const found: Found[] = [];
    for (const band of BAND_EDGES.keys()) {
      const limit = wanted - found.length;
      if (limit <= 0) break;
      found.push(
        ...(await source({ band, limit, keenerThan: 0, fewerAlertsThan: ALERT_CAP.alerts - 1 })),
      );
    }
    return found;
  }

  /** They are one in ten thousand, so the whole country's are read at once. */
  private async bombaySource(
    appeal: Appeal,
    asked: ReadonlySet<string>,
    now: Date,
  ): Promise<Source> {
    const donors = await this.donors.findBombay();
    const reachable = donors
      .filter(isReady)
      .map((donor) => ({ donor, km: this.places.kmBetween(appeal.anchor, donor.anchor) }))
      .filter(({ donor, km }) => !asked.has(donor._id) && mayAlert(donor, appeal, km, now));
    // Nobody's last alert of the week is held back, since there is nobody else to ask.
    return ({ band, keenerThan, limit }) =>
      Promise.resolve(
        reachable
          .filter(({ donor, km }) => bandOf(km) === band && donor.keenness > keenerThan)
          .slice(0, limit)
          .map(({ donor, km }) => foundOf(donor, km)),
      );
  }

  /** Walks the index in order of keenness, and stops as soon as it has enough. */
  private async keenestIn({ appeal, asked, kms, now }: Ring, query: BandQuery): Promise<Found[]> {
    const cursor = this.donors.walkByKeenness(appeal.groups, [...kms.keys()], query);
    const found: Found[] = [];
    for await (const donor of cursor) {
      if (!isReady(donor) || asked.has(donor._id)) continue;
      const km = kms.get(donor.anchor) ?? Infinity;
      if (recentAlerts(donor, now) >= query.fewerAlertsThan || !mayAlert(donor, appeal, km, now))
        continue;
      if (found.push(foundOf(donor, km)) >= query.limit) break;
    }
    return found;
  }
}
