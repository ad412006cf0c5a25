import { Injectable } from '@nestjs/common';
import type { BandQuery } from '@veersetu/domain/matching/choose-wave';
import { ALERT_CAP } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, bandOf } from '@veersetu/domain/matching/prior';
import type { Candidate } from '@veersetu/domain/matching/ranking';
import { ASLEEP, timingOf } from '@veersetu/domain/matching/routine';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { AlertsService } from '../alerts/alerts.service.js';
import { approachesTo, mayAlert, recentAlerts, type Appeal } from '../alerts/appeal.js';
import { isReady, type Donor } from '../donors/donor.schema.js';
import { DonorsRepository } from '../donors/donors.repository.js';

export type Found = Candidate & { uid: string; anchor: string; recentAlerts: number };
type Source = (query: BandQuery) => Promise<Found[]>;
/** Null for a donor who may not be alerted. */
type Meet = (donor: Donor) => Found | null;

/** MongoDB merges at most this many index ranges in sort order. Beyond it, it reads them all. */
const MERGED_RANGES = 200;
/** No more donors than this are read at once and unsorted, which spares a query for each ring. */
const FEW = 40;

const keenest = (found: readonly Found[], limit: number): Found[] =>
  found.toSorted((one, other) => other.keenness - one.keenness).slice(0, limit);

const isWanted = (found: Found, { keenerThan, fewerAlertsThan }: BandQuery): boolean =>
  found.keenness > keenerThan && found.recentAlerts < fewerAlertsThan;

const sourceOf =
  (all: readonly Found[]): Source =>
  (query) =>
    Promise.resolve(
      keenest(
        all.filter((it) => bandOf(it.km) === query.band && isWanted(it, query)),
        query.limit,
      ),
    );

/** One walk down the index, over some of a band's pincodes. */
interface Walk {
  pincodes: string[];
  /** In a call at night those who answer then are walked apart from the rest, who count for less. */
  among: 'everyone' | 'awake' | 'asleep';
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
    const meet = await this.meetingsFor(appeal, now);
    if (appeal.bombay) {
      // They are one in ten thousand, so the whole country's are read at once.
      const source = sourceOf((await this.donors.findBombay()).flatMap((it) => meet(it) ?? []));
      // Nobody's last alert of the week is held back, since there is nobody else to ask.
      return (query) => source({ ...query, fewerAlertsThan: ALERT_CAP.alerts });
    }
    const near = this.places.within(appeal.anchor, appeal.radiusKm);
    const readIfFew = async (pincodes: string[], keenerThan = 0): Promise<Source | null> => {
      const few = await this.donors.findIfFew(appeal.groups, pincodes, { keenerThan, limit: FEW });
      return few && sourceOf(few.flatMap((it) => meet(it) ?? []));
    };
    const everyone = await readIfFew(near.map(({ pincode }) => pincode));
    if (everyone) return everyone;

    const bands = Map.groupBy(near, ({ km }) => bandOf(km));
    const ringSize = Math.floor(MERGED_RANGES / appeal.groups.length);
    const isNightCall = appeal.giveBy && timingOf(appeal.giveBy, now).isNightCall;
    const turns: Walk['among'][] = isNightCall ? ['awake', 'asleep'] : ['everyone'];
    return async (query) => {
      const inBand = (bands.get(query.band) ?? []).map(({ pincode }) => pincode);
      // Once nearer donors have set the bar, few in a wide band pass it, and one query finds them.
      const isSparse = query.keenerThan > 0 && inBand.length > ringSize;
      const few = isSparse && (await readIfFew(inBand, query.keenerThan));
      if (few) return few(query);

      let found: Found[] = [];
      for (const among of turns) {
        for (let start = 0; start < inBand.length; start += ringSize) {
          const keenerThan = found[query.limit - 1]?.keenness ?? query.keenerThan;
          const walk = { pincodes: inBand.slice(start, start + ringSize), among };
          const more = await this.walk(appeal, walk, { ...query, keenerThan }, meet);
          found = keenest([...found, ...more], query.limit);
        }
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

  private async meetingsFor(appeal: Appeal, now: Date): Promise<Meet> {
    const asked = new Set(await this.alerts.askedAbout(appeal.subject));
    const approachTo = approachesTo(appeal, this.places, now);
    return (donor) => {
      if (!isReady(donor) || asked.has(donor._id)) return null;
      const approach = approachTo(donor);
      if (!approach || !mayAlert(donor, appeal, approach.km, now)) return null;
      const { _id: uid, bloodGroup, answersAtNight } = donor;
      const { anchor, km, weight } = approach;
      const keenness = donor.keenness * weight;
      return {
        uid,
        bloodGroup,
        anchor,
        km,
        keenness,
        answersAtNight,
        recentAlerts: recentAlerts(donor, now),
      };
    };
  }

  /** Goes in order of the stored keenness, and stops once nobody further down can make the cut. */
  private async walk(
    { groups }: Appeal,
    { pincodes, among }: Walk,
    query: BandQuery,
    meet: Meet,
  ): Promise<Found[]> {
    const weight = among === 'asleep' ? ASLEEP : 1;
    const stored = { ...query, keenerThan: query.keenerThan / weight };
    const found: Found[] = [];
    let undiscounted = 0;
    for await (const donor of this.donors.walkByKeenness(
      groups,
      pincodes,
      stored,
      among === 'awake',
    )) {
      const met = among === 'asleep' && donor.answersAtNight ? null : meet(donor);
      // A donor is listed under both their places, and counts under the one that they would come from.
      if (!met || !pincodes.includes(met.anchor) || !isWanted(met, query)) continue;
      found.push(met);
      if (met.keenness >= donor.keenness * weight && ++undiscounted >= query.limit) break;
    }
    return found;
  }
}
