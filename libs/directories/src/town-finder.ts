import { cityOf } from '@veersetu/domain/places/city';
import type { Place, PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm, type Point } from '@veersetu/domain/places/distance';
import { NameIndex, soundOf, wordsOf } from './name-index.js';
import { namesOfTown } from './town-names.js';

/** Past this, the nearest pincode says nothing of where someone is: they are at sea, or abroad. */
const FARTHEST_KM = 100;
/** So that Salem comes before Salempur and before a village called Salem, and Patna before Patan. */
const HEAD_START = { district: 0.15, eachPincode: 0.0002, headOffice: 0.08, wholeName: 0.1 };

/** A district, or the town or locality that a post office is named after, with a pincode for it. */
export interface Town {
  name: string;
  place: Place;
  isDistrict: boolean;
  /** Added to a match's score. */
  headStart: number;
}

const keyOf = (name: string): string => soundOf(wordsOf(name).join(''));

/** The office of the district's own name, or else the one whose number is most like a head office's. */
function seatOf(name: string, places: Place[]): Place[] {
  const keys = namesOfTown(name).map(keyOf);
  const rank = (place: Place): number =>
    Number(keys.includes(keyOf(place.name))) * 4 +
    Number(place.pincode.endsWith('001')) * 2 +
    Number(place.pincode.endsWith('01'));
  return places.toSorted((one, other) => rank(other) - rank(one)).slice(0, 1);
}

function townsOf({ places }: PlaceDirectory): Town[] {
  const districts = Map.groupBy(places, (place) => `${cityOf(place)}\n${place.state}`);
  return [
    ...[...districts].flatMap(([key, inDistrict]) => {
      const [name = ''] = key.split('\n');
      const headStart = HEAD_START.district + inDistrict.length * HEAD_START.eachPincode;
      return seatOf(name, inDistrict).map((place) => ({
        name,
        place,
        headStart,
        isDistrict: true,
      }));
    }),
    ...places.map((place): Town => ({
      name: place.name,
      place,
      isDistrict: false,
      headStart: place.pincode.endsWith('01') ? HEAD_START.headOffice : 0,
    })),
  ];
}

/** Finds a pincode for someone who knows none. Its tables are built when they are first needed. */
export class TownFinder {
  private all?: Town[];
  private index?: NameIndex<Town>;
  private bySound?: Map<string, Town[]>;

  constructor(private readonly directory: PlaceDirectory) {}

  /** The likeliest first, and each pincode once. */
  search(typed: string, limit: number): Town[] {
    this.index ??= new NameIndex(this.towns(), ({ name, place }) => ({
      name: namesOfTown(name).join(' '),
      place: [...namesOfTown(cityOf(place)), place.state].join(' '),
    }));
    const exact = new Set(this.named(typed));
    const ranked = this.index
      .search(typed)
      .map(({ entry, score }) => ({
        entry,
        rank: score + entry.headStart + (exact.has(entry) ? HEAD_START.wholeName : 0),
      }))
      .sort(
        (one, other) => other.rank - one.rank || one.entry.name.length - other.entry.name.length,
      );
    const towns = new Map<string, Town>();
    for (const { entry } of ranked) {
      if (towns.size === limit) break;
      if (!towns.has(entry.place.pincode)) towns.set(entry.place.pincode, entry);
    }
    return [...towns.values()];
  }

  /** The towns of just this name, districts first. With a state, only those that lie in it. */
  named(name: string, state = ''): Town[] {
    const bySound = (this.bySound ??= Map.groupBy(this.towns(), (it) => keyOf(it.name)));
    const towns = namesOfTown(name).flatMap((it) => bySound.get(keyOf(it)) ?? []);
    return [...new Set(towns)]
      .filter(({ place }) => !state || place.state === state || keyOf(place.state) === keyOf(state))
      .sort((one, other) => other.headStart - one.headStart);
  }

  nearest(point: Point): Place | undefined {
    let [nearest, least]: [Place | undefined, number] = [undefined, FARTHEST_KM];
    for (const place of this.directory.places) {
      const km = distanceKm(point, place);
      if (km < least) [nearest, least] = [place, km];
    }
    return nearest;
  }

  private towns(): Town[] {
    return (this.all ??= townsOf(this.directory));
  }
}
