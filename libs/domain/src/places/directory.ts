import { comparable } from '../input/text.js';
import { boxAround, distanceKm, type Point } from './distance.js';

export interface Place extends Point {
  pincode: string;
  name: string;
  district: string;
  state: string;
}

export interface NearbyPincode {
  pincode: string;
  km: number;
}

/** Three digits name a sorting district. Two name only a state, so the city is the better guide. */
const DISTRICT_PREFIXES = [5, 4, 3];
const STATE_PREFIX = 2;

export class PlaceDirectory {
  private readonly byPincode: ReadonlyMap<string, Place>;
  /** By whole degree of latitude, so that a search reads only the strips that it crosses. */
  private readonly strips: ReadonlyMap<number, Place[]>;

  constructor(readonly places: readonly Place[]) {
    this.byPincode = new Map(places.map((place) => [place.pincode, place]));
    this.strips = Map.groupBy(places, ({ lat }) => Math.floor(lat));
  }

  find(pincode: string): Place | undefined {
    return this.byPincode.get(pincode);
  }

  /** The listed place that best stands in for a pincode, which may be new or mistyped. */
  locate(pincode: string, city = ''): Place | undefined {
    let place = this.find(pincode);
    for (const length of DISTRICT_PREFIXES) place ??= this.sharingPrefix(pincode, length);
    return place ?? this.named(city, pincode) ?? this.sharingPrefix(pincode, STATE_PREFIX);
  }

  /** The pincode that matching uses. One that cannot be placed at all is near only to itself. */
  anchor(pincode: string, city: string): string {
    return this.locate(pincode, city)?.pincode ?? pincode;
  }

  kmBetween(onePincode: string, otherPincode: string): number {
    if (onePincode === otherPincode) return 0;
    const [one, other] = [this.find(onePincode), this.find(otherPincode)];
    return one && other ? distanceKm(one, other) : Infinity;
  }

  /** Nearest first. */
  within(pincode: string, radiusKm: number): NearbyPincode[] {
    const centre = this.find(pincode);
    if (!centre) return [{ pincode, km: 0 }];
    const { south, north, west, east } = boxAround(centre, radiusKm);
    return [...this.strips]
      .filter(([degree]) => degree + 1 >= south && degree <= north)
      .flatMap(([, strip]) =>
        strip.filter(({ lat, lon }) => lat >= south && lat <= north && lon >= west && lon <= east),
      )
      .map((place) => ({ pincode: place.pincode, km: distanceKm(centre, place) }))
      .filter(({ km }) => km <= radiusKm)
      .sort((one, other) => one.km - other.km || (one.pincode < other.pincode ? -1 : 1));
  }

  private sharingPrefix(pincode: string, length: number): Place | undefined {
    const prefix = pincode.slice(0, length);
    return this.closestNumber(pincode, (place) => place.pincode.startsWith(prefix));
  }

  /** Of several towns with one name, the one whose number is closest to `pincode`. */
  named(city: string, pincode = ''): Place | undefined {
    const wanted = comparable(city);
    if (!wanted) return undefined;
    const inDistrict = (place: Place): boolean => comparable(place.district).startsWith(wanted);
    const hasName = (place: Place): boolean => comparable(place.name) === wanted;
    return (
      this.closestNumber(pincode, (place) => hasName(place) && inDistrict(place)) ??
      this.places.find((place) => comparable(place.district) === wanted) ??
      this.closestNumber(pincode, hasName) ??
      this.places.find(inDistrict)
    );
  }

  private closestNumber(pincode: string, matches: (place: Place) => boolean): Place | undefined {
    const gap = (place: Place): number => Math.abs(Number(place.pincode) - Number(pincode));
    return this.places.filter(matches).sort((one, other) => gap(one) - gap(other))[0];
  }
}
