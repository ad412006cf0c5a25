import type { TownFinder } from '@veersetu/directories/town-finder';
import { MAX_LENGTH } from '@veersetu/domain/input/limits';
import { parsePincode } from '@veersetu/domain/input/pincode';
import { comparable } from '@veersetu/domain/input/text';
import { cityOf } from '@veersetu/domain/places/city';
import type { Place, PlaceDirectory } from '@veersetu/domain/places/directory';
import { distanceKm } from '@veersetu/domain/places/distance';
import { readTable } from '@veersetu/platform/files/read-table';
import type { Hospital } from './hospital-list.schema.js';

const MAX_HOSPITALS = 50_000;
/** No pincode lies this far from its own town, or from its district's seat, but in the widest districts. */
const FARTHEST_FROM_TOWN_KM = 150;

const COLUMNS = {
  name: { headers: ['name', 'hospital name'], required: true },
  city: { headers: ['city', 'town'] },
  district: { headers: ['district'] },
  state: { headers: ['state'] },
  pincode: { headers: ['pincode', 'pin'] },
} as const;

export interface HospitalsFile {
  hospitals: Hospital[];
  /** How many had no pincode or one far from their town, and were given the town's. */
  placedByTown: number;
  badRows: { where: string; cause: string }[];
  ignored: string[];
}

/** A picked hospital decides which donors are asked, so a pincode that contradicts its town is not kept. */
function isBelievable(listed: Place | undefined, towns: Place[]): boolean {
  if (!listed || towns.length === 0) return listed !== undefined;
  return towns.some(
    (town) =>
      (town.district === listed.district && town.state === listed.state) ||
      distanceKm(town, listed) <= FARTHEST_FROM_TOWN_KM,
  );
}

/** Rows with the same name and pincode are one hospital. */
export async function readHospitals(
  file: Buffer,
  places: PlaceDirectory,
  townFinder: TownFinder,
): Promise<HospitalsFile> {
  const { rows, ignored } = await readTable(file, { columns: COLUMNS, maxRows: MAX_HOSPITALS });
  const hospitals = new Map<string, Hospital>();
  const report = { placedByTown: 0, badRows: [] as HospitalsFile['badRows'], ignored };
  for (const { where, cells, fault } of rows) {
    const { name, city, district, state } = cells;
    const given = parsePincode(cells.pincode);
    const listed = given ? places.locate(given) : undefined;
    const towns = [district, city]
      .flatMap((it) => townFinder.named(it, state))
      .map((it) => it.place);
    const isKept = given && isBelievable(listed, towns);
    const place = isKept ? listed : towns[0];
    if (fault || !name || name.length > MAX_LENGTH.hospital || !place) {
      const cause = place ? 'The name is empty or too long.' : 'It has no pincode or known town.';
      report.badRows.push({ where, cause: fault ?? cause });
      continue;
    }
    const pinCode = isKept ? given : place.pincode;
    const key = `${pinCode} ${comparable(name)}`;
    if (hospitals.has(key)) continue;
    if (!isKept) report.placedByTown += 1;
    hospitals.set(key, { name, city: city || cityOf(place), state: place.state, pinCode });
  }
  return { ...report, hospitals: [...hospitals.values()] };
}
