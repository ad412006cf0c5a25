import { donorGroupsFor } from '@veersetu/domain/blood/compatibility';
import { giftAskedFor } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { ALERT_CAP, SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { BAND_EDGES, bandOf } from '@veersetu/domain/matching/prior';
import { DISTRICT_KM } from '@veersetu/domain/matching/scarcity';
import { loadPlaces } from '@veersetu/directories/load-places';
import { Donor } from './donor.js';
import type { Request } from './request.js';
import type { Person } from './world.js';

export interface Scan {
  request: Request;
  band: number;
  now: number;
  fewerAlertsThan?: number;
}

/** One pincode's donors who are not away, on a shelf for each group and count of recent alerts. */
type Shelves = Set<Donor>[];

const shelfOf = (bloodGroup: Donor['bloodGroup'], recentAlerts: number): number =>
  recentAlerts * BLOOD_GROUPS.length + BLOOD_GROUPS.indexOf(bloodGroup);

/** The donors by place, under the rules that bind every policy: blood, rest, reach and the cap. */
export class Registry {
  private readonly byPincode = new Map<string, Shelves>();
  /** Over all pincodes, so that a city with nobody left to ask costs nothing to search. */
  private readonly shelfTotals: number[] = [];
  private readonly bandsAround = new Map<string, { km: number; shelves: Shelves }[][]>();
  private readonly shelvesFor = new WeakMap<Request, number[]>();
  private readonly alerts: { donor: Donor; at: number }[] = [];
  private readonly districts = new Map<string, { pincodes: Set<string>; donors: number }>();
  private expired = 0;

  constructor(private readonly people: readonly Person[]) {
    for (const [id, { pincode, bloodGroup, sex }] of people.entries()) {
      if (!this.byPincode.has(pincode)) this.byPincode.set(pincode, []);
      this.shelve(new Donor(id, pincode, bloodGroup, sex), 1);
    }
  }

  update(donor: Donor, changes: Partial<Pick<Donor, 'away' | 'recentAlerts'>>): void {
    this.shelve(donor, -1);
    this.shelve(Object.assign(donor, changes), 1);
  }

  alerted(donor: Donor, at: number): void {
    this.alerts.push({ donor, at });
    this.update(donor, { recentAlerts: donor.recentAlerts + 1 });
  }

  /** Visits a band's donors who may be alerted, the nearest first, until `visit` answers false. */
  scan(
    { request, band, now, fewerAlertsThan = ALERT_CAP.alerts }: Scan,
    visit: (donor: Donor, km: number) => boolean,
    isWanted: (donor: Donor, km: number) => boolean = () => true,
  ): void {
    this.expireAlerts(now);
    const stocked = this.fittingShelves(request).filter(
      (shelf) => shelf < fewerAlertsThan * BLOOD_GROUPS.length && this.shelfTotals[shelf],
    );
    if (stocked.length === 0) return;

    const gift = giftAskedFor(request.component);
    for (const { km, shelves } of this.bands(request.pincode)[band] ?? []) {
      for (const shelf of stocked) {
        for (const donor of shelves[shelf] ?? []) {
          const isFound =
            isWanted(donor, km) && donor.canGive(gift, now) && !request.asked.has(donor);
          if (isFound && !visit(donor, km)) return;
        }
      }
    }
  }

  district(pincode: string): { pincodes: Set<string>; donors: number } {
    let district = this.districts.get(pincode);
    if (!district) {
      const pincodes = new Set(
        loadPlaces()
          .within(pincode, DISTRICT_KM)
          .map((it) => it.pincode),
      );
      district = { pincodes, donors: this.people.filter((it) => pincodes.has(it.pincode)).length };
      this.districts.set(pincode, district);
    }
    return district;
  }

  private fittingShelves(request: Request): number[] {
    const shelves =
      this.shelvesFor.get(request) ??
      Array.from({ length: ALERT_CAP.alerts }, (_, count) =>
        donorGroupsFor(request).map((group) => shelfOf(group, count)),
      ).flat();
    this.shelvesFor.set(request, shelves);
    return shelves;
  }

  private expireAlerts(now: number): void {
    for (let alert; (alert = this.alerts[this.expired]) && alert.at <= now - ALERT_CAP.period;) {
      this.update(alert.donor, { recentAlerts: alert.donor.recentAlerts - 1 });
      this.expired += 1;
    }
  }

  private shelve(donor: Donor, change: 1 | -1): void {
    const shelves = this.byPincode.get(donor.pincode);
    if (!shelves || donor.away) return;
    const shelf = shelfOf(donor.bloodGroup, donor.recentAlerts);
    (shelves[shelf] ??= new Set())[change > 0 ? 'add' : 'delete'](donor);
    this.shelfTotals[shelf] = (this.shelfTotals[shelf] ?? 0) + change;
  }

  private bands(pincode: string): { km: number; shelves: Shelves }[][] {
    let bands = this.bandsAround.get(pincode);
    if (!bands) {
      const near = loadPlaces()
        .within(pincode, SEARCH_RADIUS_KM)
        .flatMap(({ pincode: other, km }) => {
          const shelves = this.byPincode.get(other);
          return shelves ? { km, shelves } : [];
        });
      bands = BAND_EDGES.map((_, band) => near.filter(({ km }) => bandOf(km) === band));
      this.bandsAround.set(pincode, bands);
    }
    return bands;
  }
}
