import type { HospitalSuggestion } from '@veersetu/contracts/calls/centres';
import { NameIndex } from '@veersetu/directories/name-index';
import { namesOfTown } from '@veersetu/directories/town-names';
import type { PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm } from '@veersetu/domain/places/distance';
import { essenceOf, idOf } from '../centres/centre-names.js';
import type { Centre } from '../centres/centre-list.schema.js';
import type { Hospital } from './hospital-list.schema.js';

/** A hospital this near is likelier meant than one far off whose spelling is a little closer. */
const NEAR = { km: 50, headStart: 0.2 } as const;

/** What the hospital directory does not say. Suggestions have one shape, which is a centre's. */
const UNKNOWN = {
  ...{ category: null, address: '', lat: null, lon: null },
  ...{ components: null, apheresis: null, hours: null, phone: null },
};

type Entry = Centre | Hospital;
const isCentre = (entry: Entry): entry is Centre => 'id' in entry;

/** One edition each of the centres and the hospitals, in memory. A hospital that is a centre is listed once. */
export class HospitalDirectory {
  private readonly index: NameIndex<Entry>;

  constructor(
    centres: readonly Centre[],
    hospitals: readonly Hospital[],
    private readonly places: PlaceDirectory,
  ) {
    const keyOf = ({ name, pinCode }: Entry): string => `${pinCode ?? ''} ${essenceOf(name)}`;
    const listed = new Set(centres.map(keyOf));
    const others = hospitals.filter((hospital) => !listed.has(keyOf(hospital)));
    this.index = new NameIndex<Entry>([...centres, ...others], ({ name, city, pinCode }) => ({
      name,
      place: [...namesOfTown(city), places.find(pinCode ?? '')?.district ?? ''].join(' '),
    }));
  }

  suggest(
    typed: string,
    { pinCode, centresOnly, limit }: { pinCode?: string; centresOnly?: boolean; limit: number },
  ): { items: HospitalSuggestion[]; total: number } {
    const origin = pinCode ? this.places.locate(pinCode) : undefined;
    const found = this.index
      .search(typed)
      .filter(({ entry }) => !centresOnly || isCentre(entry))
      .map(({ entry, score }) => {
        const point = origin && this.places.find(entry.pinCode ?? '');
        const km = origin && point ? Math.round(distanceKm(origin, point) * 10) / 10 : null;
        return { entry, km, rank: score + (km !== null && km <= NEAR.km ? NEAR.headStart : 0) };
      })
      .sort(
        (one, other) =>
          other.rank - one.rank ||
          (one.km ?? Number.MAX_VALUE) - (other.km ?? Number.MAX_VALUE) ||
          Number(isCentre(other.entry)) - Number(isCentre(one.entry)) ||
          one.entry.name.length - other.entry.name.length,
      );
    const items = found
      .slice(0, limit)
      .map(({ entry, km }): HospitalSuggestion =>
        isCentre(entry)
          ? { ...entry, km, kind: 'centre' }
          : { ...UNKNOWN, ...entry, id: idOf(entry.name, entry.pinCode), km, kind: 'hospital' },
      );
    return { items, total: found.length };
  }
}
