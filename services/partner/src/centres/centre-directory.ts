import type { CentreView } from '@veersetu/contracts/calls/centres';
import { loadTowns } from '@veersetu/directories/load-places';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm, type Point } from '@veersetu/domain/places/distance';
import type { Centre } from './centre-list.schema.js';
import { essenceOf } from './centre-names.js';

/** A pincode's point is this rough, so a centre this near can be the hospital that was named. */
export const SAME_PLACE_KM = 10;

interface Entry {
  centre: Centre;
  point: Point | undefined;
  essence: string;
}

type Placed = Pick<CentreView, 'name' | 'km'>;

export const byDistance = (one: Placed, other: Placed): number =>
  (one.km ?? Number.MAX_VALUE) - (other.km ?? Number.MAX_VALUE) ||
  one.name.localeCompare(other.name);

export const kmFrom = (origin?: Point, point?: Point | null): number | null =>
  origin && point ? Math.round(distanceKm(origin, point) * 10) / 10 : null;

function viewFrom(origin: Point | undefined, { centre, point }: Entry): CentreView {
  return { ...centre, km: kmFrom(origin, point) };
}

/** One edition of the list, in memory. */
export class CentreDirectory {
  private readonly entries: Entry[];

  constructor(
    readonly centres: readonly Centre[],
    private readonly places: PlaceDirectory,
  ) {
    this.entries = centres.map((centre) => ({
      centre,
      point: this.pointOf(centre),
      essence: essenceOf(centre.name),
    }));
  }

  find(id: string): Centre | undefined {
    return this.entries.find(({ centre }) => centre.id === id)?.centre;
  }

  /** Every centre that can be placed, the nearest first. None if the pincode cannot be placed. */
  nearest(pinCode: string, city?: string): CentreView[] {
    const origin = this.places.locate(pinCode, city);
    return this.entries
      .map((entry) => viewFrom(origin, entry))
      .filter(({ km }) => km !== null)
      .sort(byDistance);
  }

  /** A centre's partner reads the requests made at it, so in doubt the answer is none. */
  identify(name: string, pinCode: string, city: string): Centre | undefined {
    const origin = this.places.locate(pinCode, city);
    const essence = essenceOf(name);
    if (!essence) return undefined;
    const named = this.entries.filter((entry) => entry.essence === essence);
    const atPincode = named.filter(({ centre }) => centre.pinCode === pinCode);
    const near = named.filter((entry) => (viewFrom(origin, entry).km ?? Infinity) <= SAME_PLACE_KM);
    const candidates = atPincode.length > 0 ? atPincode : near;
    return candidates.length === 1 ? candidates[0]?.centre : undefined;
  }

  private pointOf({ lat, lon, pinCode, city, state }: Centre): Point | undefined {
    if (lat !== null && lon !== null) return { lat, lon };
    if (pinCode) return this.places.locate(pinCode, city);
    // Towns in different states share names.
    return state ? loadTowns().named(city, state)[0]?.place : undefined;
  }
}
