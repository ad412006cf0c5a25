import { donorGroupsFor } from '@veersetu/domain/blood/compatibility';
import { ASKED_GIFTS, giftAskedFor, type AskedGift } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS, type BloodGroup } from '@veersetu/domain/blood/groups';
import { ALERT_CAP, SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, bandOf } from '@veersetu/domain/matching/prior';
import { DISTRICT_KM } from '@veersetu/domain/matching/scarcity';
import { loadPlaces } from '@veersetu/directories/load-places';
import { remember, type Distances } from './distances.js';
import { Donor } from './donor.js';
import type { Request } from './request.js';
import type { Person } from './world.js';

export interface Scan {
  request: Request;
  band: number;
  now: number;
  fewerAlertsThan: number;
  /** Donors whose score is no more than this are passed over. The visitor may raise it. */
  bar: number;
}

/** The ids of donors, for each band of distance and then each blood group, the nearest first. */
type Surroundings = Int32Array[][];

export const groupsFor = (request: Request): BloodGroup[] =>
  request.shelf ? [request.bloodGroup] : donorGroupsFor(request);

/**
 * The donors by place, under the rules that bind every policy: blood, rest, reach and the cap. Most
 * of a run's time goes in `scan`, so all that it reads is kept in flat arrays, by the donors' ids.
 */
export class Registry {
  readonly donors: Donor[];
  /** The policy's to set. */
  readonly scores: Float64Array;
  private readonly recentAlerts: Uint8Array;
  private readonly alertableFrom: Record<AskedGift, Float64Array>;
  /** How many of each group have had no recent alert, one, two or three. */
  private readonly headcounts = BLOOD_GROUPS.map(() => new Int32Array(ALERT_CAP.alerts + 1));
  private readonly atPlace = new Map<number, number[][]>();
  private readonly around = new Map<string, Surroundings>();
  private readonly groups = new Map<Request, number[]>();
  private readonly districts = new Map<string, { pincodes: Set<string>; donors: number }>();
  private readonly alerts: { donor: Donor; at: number }[] = [];
  private expired = 0;

  constructor(
    people: readonly Person[],
    readonly distances: Distances,
  ) {
    const numbers = (): Float64Array => new Float64Array(people.length);
    this.donors = people.map((person, id) => new Donor(id, person, distances));
    this.scores = numbers().fill(1);
    this.recentAlerts = new Uint8Array(people.length);
    this.alertableFrom = { wholeBlood: numbers(), platelets: numbers(), plasma: numbers() };
    for (const donor of this.donors) {
      this.update(donor, {});
      this.tally(donor, 1);
      for (const place of new Set([donor.home, donor.second])) {
        const byGroup = remember(this.atPlace, place, () => BLOOD_GROUPS.map((): number[] => []));
        byGroup[BLOOD_GROUPS.indexOf(donor.bloodGroup)]?.push(donor.id);
      }
    }
  }

  /** Also to be called after a donation, for its rests. */
  update(donor: Donor, changes: Partial<Pick<Donor, 'away' | 'heldUntil'>>): void {
    Object.assign(donor, changes);
    for (const gift of ASKED_GIFTS) this.alertableFrom[gift][donor.id] = donor.alertableFrom(gift);
  }

  alerted(donor: Donor, at: number): void {
    this.alerts.push({ donor, at });
    this.countAlerts(donor, 1);
  }

  /** Visits those with a place in the band who may be alerted, group by group. */
  scan(scan: Scan, visit: (donor: Donor) => void): void {
    const { request, band, now, fewerAlertsThan } = scan;
    this.expireAlerts(now);
    const { scores, recentAlerts, donors } = this;
    const [from, { asked }] = [this.alertableFrom[giftAskedFor(request.component)], request];
    const byGroup = this.surroundingsOf(request.pincode)[band];
    for (const group of this.groupsOf(request)) {
      const ids = byGroup?.[group];
      if (!ids || !this.headcounts[group]?.some((n, alerts) => n && alerts < fewerAlertsThan))
        continue;
      let { bar } = scan;
      for (let index = 0, { length } = ids; index < length; index++) {
        const id = ids[index] ?? 0;
        if ((scores[id] ?? 0) <= bar || (recentAlerts[id] ?? 0) >= fewerAlertsThan) continue;
        const donor = donors[id];
        if ((from[id] ?? 0) > now || asked[id] || !donor) continue;
        visit(donor);
        ({ bar } = scan);
      }
    }
  }

  district(pincode: string): { pincodes: Set<string>; donors: number } {
    return remember(this.districts, pincode, () => {
      const near = loadPlaces().within(pincode, DISTRICT_KM);
      const kms = this.distances.from(pincode);
      let donors = 0;
      for (const { home } of this.donors) donors += Number((kms[home] ?? Infinity) <= DISTRICT_KM);
      return { pincodes: new Set(near.map((it) => it.pincode)), donors };
    });
  }

  private groupsOf(request: Request): number[] {
    return remember(this.groups, request, () =>
      groupsFor(request).map((group) => BLOOD_GROUPS.indexOf(group)),
    );
  }

  private surroundingsOf(pincode: string): Surroundings {
    return remember(this.around, pincode, () => {
      const places = [...this.distances.from(pincode).entries()]
        .filter(([, km]) => km <= SEARCH_RADIUS_KM)
        .sort(([, one], [, other]) => one - other);
      const bands = BAND_EDGES.map(() => BLOOD_GROUPS.map((): number[] => []));
      // Someone whose two places are in one band is listed once.
      const listedIn = new Int8Array(this.donors.length).fill(-1);
      for (const [place, km] of places) {
        const band = bandOf(km);
        for (const [group, ids] of this.atPlace.get(place)?.entries() ?? []) {
          const listed = bands[band]?.[group];
          for (const id of ids) {
            if (listedIn[id] !== band) listed?.push(id);
            listedIn[id] = band;
          }
        }
      }
      return bands.map((groups) => groups.map((ids) => new Int32Array(ids)));
    });
  }

  private expireAlerts(now: number): void {
    for (let alert; (alert = this.alerts[this.expired]) && alert.at <= now - ALERT_CAP.period;) {
      this.countAlerts(alert.donor, -1);
      this.expired += 1;
    }
  }

  private countAlerts(donor: Donor, more: 1 | -1): void {
    this.tally(donor, -1);
    this.recentAlerts[donor.id] = (this.recentAlerts[donor.id] ?? 0) + more;
    this.tally(donor, 1);
  }

  private tally({ id, bloodGroup }: Donor, more: 1 | -1): void {
    const [counts, alerts] = [
      this.headcounts[BLOOD_GROUPS.indexOf(bloodGroup)],
      this.recentAlerts[id] ?? 0,
    ];
    if (counts) counts[alerts] = (counts[alerts] ?? 0) + more;
  }
}
